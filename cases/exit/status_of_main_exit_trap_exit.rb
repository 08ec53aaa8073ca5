# Main exits; the trap exits.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info
# requires: trap exit
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  exit 4
end
exit 3
