# Main kills the main thread; the handler kills the main thread.
# rules: exit.precedence exit.handler-status handler.error-info
# requires: at_exit Thread
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Thread.main.kill
end
Thread.main.kill
