# Main raises; the handler raises a signal.
# rules: exit.precedence exit.handler-signal handler.error-info
# requires: at_exit SignalException
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise SignalException, "HUP"
end
raise RuntimeError
