# Main raises a signal; the trap finishes.
# rules: exit.precedence exit.quiet-steps handler.exit-trap-error-info
# requires: trap SignalException
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
raise SignalException, "TERM"
