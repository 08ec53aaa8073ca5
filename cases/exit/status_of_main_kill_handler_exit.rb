# Main kills the main thread; the handler exits.
# rules: exit.precedence exit.handler-status handler.error-info
# requires: at_exit exit Thread
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  exit 5
end
Thread.main.kill
