# Main exits; the trap finishes; the handler kills the main thread.
# rules: exit.precedence exit.handler-status handler.exit-trap-error-info handler.error-info
# requires: trap at_exit Thread exit
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Thread.main.kill
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
exit 3
