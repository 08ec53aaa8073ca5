# Main is ended by a thread's exit; the trap raises a signal.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info
# requires: trap SignalException Thread exit sleep
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise SignalException, "USR1"
end
Thread.new { exit 3 }
sleep
