# Main raises a signal; the handler raises a signal; the next handler raises a signal.
# rules: exit.precedence exit.main-signal exit.last-handler-counts handler.error-info handler.error-info-follows-handlers
# requires: at_exit SignalException
# generator: cases/exit/_generators/status.py
at_exit do
  puts "next handler sees #{$!.class}"
  raise SignalException, "USR2"
end
at_exit do
  puts "handler sees #{$!.class}"
  raise SignalException, "HUP"
end
raise SignalException, "TERM"
