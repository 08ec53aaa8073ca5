# Main kills the main thread; the trap finishes.
# rules: exit.precedence exit.quiet-steps handler.exit-trap-error-info
# requires: trap Thread
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
Thread.main.kill
