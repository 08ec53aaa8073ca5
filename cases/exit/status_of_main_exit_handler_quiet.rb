# Main exits; the handler finishes.
# rules: exit.precedence exit.quiet-steps handler.error-info
# requires: at_exit exit
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
end
exit 3
