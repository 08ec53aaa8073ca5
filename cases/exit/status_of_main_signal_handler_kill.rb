# Main raises a signal; the handler kills the main thread.
# rules: exit.precedence exit.main-signal handler.error-info
# requires: at_exit Thread SignalException
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Thread.main.kill
end
raise SignalException, "TERM"
