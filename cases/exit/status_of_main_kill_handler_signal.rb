# Main kills the main thread; the handler raises a signal.
# rules: exit.precedence exit.handler-signal handler.error-info
# requires: at_exit SignalException Thread
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise SignalException, "HUP"
end
Thread.main.kill
