# Main raises a signal; the handler finishes.
# rules: exit.precedence exit.quiet-steps handler.error-info
# requires: at_exit SignalException
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
end
raise SignalException, "TERM"
