# Main kills the main thread; the handler finishes.
# rules: exit.precedence exit.quiet-steps handler.error-info
# requires: at_exit Thread
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
end
Thread.main.kill
