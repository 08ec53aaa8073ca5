# Main raises a signal; the trap exits.
# rules: exit.precedence exit.main-signal handler.exit-trap-error-info
# requires: trap exit SignalException
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  exit 4
end
raise SignalException, "TERM"
