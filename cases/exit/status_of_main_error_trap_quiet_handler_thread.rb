# Main raises; the trap finishes; the handler is ended by a thread's exit.
# rules: exit.precedence exit.handler-status handler.exit-trap-error-info handler.error-info
# requires: trap at_exit Thread exit sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Thread.new { exit 5 }
  sleep
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
raise RuntimeError
