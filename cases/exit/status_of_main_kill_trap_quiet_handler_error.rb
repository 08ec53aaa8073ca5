# Main kills the main thread; the trap finishes; the handler raises.
# rules: exit.precedence exit.handler-error handler.exit-trap-error-info handler.error-info
# requires: trap at_exit Thread
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise IndexError
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
Thread.main.kill
