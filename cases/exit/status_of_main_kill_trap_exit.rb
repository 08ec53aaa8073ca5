# Main kills the main thread; the trap exits.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info
# requires: trap exit Thread
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  exit 4
end
Thread.main.kill
