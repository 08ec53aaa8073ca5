# Main raises a signal; the handler exits.
# rules: exit.precedence exit.main-signal handler.error-info
# requires: at_exit exit SignalException
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  exit 5
end
raise SignalException, "TERM"
