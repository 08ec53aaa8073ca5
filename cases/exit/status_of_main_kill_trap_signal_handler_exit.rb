# Main kills the main thread; the trap raises a signal; the handler exits.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info handler.error-info-after-exit-trap
# requires: trap at_exit SignalException exit Thread
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  exit 5
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise SignalException, "USR1"
end
Thread.main.kill
