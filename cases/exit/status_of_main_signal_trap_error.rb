# Main raises a signal; the trap raises.
# rules: exit.precedence exit.main-signal handler.exit-trap-error-info
# requires: trap SignalException
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise TypeError
end
raise SignalException, "TERM"
