# Main raises; the handler raises; the next handler raises a signal.
# rules: exit.precedence exit.handler-signal exit.last-handler-counts handler.error-info handler.error-info-follows-handlers
# requires: at_exit SignalException
# generator: cases/exit/_generators/status.py
at_exit do
  puts "next handler sees #{$!.class}"
  raise SignalException, "USR2"
end
at_exit do
  puts "handler sees #{$!.class}"
  raise IndexError
end
raise RuntimeError
