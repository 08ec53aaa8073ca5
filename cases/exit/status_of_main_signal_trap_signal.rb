# Main raises a signal; the trap raises a signal.
# rules: exit.precedence exit.main-signal handler.exit-trap-error-info
# requires: trap SignalException
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise SignalException, "USR1"
end
raise SignalException, "TERM"
