# Main raises; the handler finishes.
# rules: exit.precedence exit.quiet-steps handler.error-info
# requires: at_exit
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
end
raise RuntimeError
