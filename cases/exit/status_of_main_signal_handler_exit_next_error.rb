# Main raises a signal; the handler exits; the next handler raises.
# rules: exit.precedence exit.main-signal exit.last-handler-counts handler.error-info handler.error-info-follows-handlers
# requires: at_exit exit SignalException
# generator: cases/exit/_generators/status.py
at_exit do
  puts "next handler sees #{$!.class}"
  raise ArgumentError
end
at_exit do
  puts "handler sees #{$!.class}"
  exit 5
end
raise SignalException, "TERM"
