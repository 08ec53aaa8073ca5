# Main exits; the trap finishes; the handler finishes.
# rules: exit.precedence exit.quiet-steps handler.exit-trap-error-info handler.error-info
# requires: trap at_exit exit
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
exit 3
