# Main kills the main thread; the trap raises a signal.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info
# requires: trap SignalException Thread
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise SignalException, "USR1"
end
Thread.main.kill
