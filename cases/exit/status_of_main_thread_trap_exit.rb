# Main is ended by a thread's exit; the trap exits.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info
# requires: trap exit Thread sleep
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  exit 4
end
Thread.new { exit 3 }
sleep
