# Main is ended by a thread's exit; the trap finishes.
# rules: exit.precedence exit.quiet-steps handler.exit-trap-error-info
# requires: trap Thread exit sleep
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
Thread.new { exit 3 }
sleep
