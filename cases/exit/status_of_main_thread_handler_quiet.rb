# Main is ended by a thread's exit; the handler finishes.
# rules: exit.precedence exit.quiet-steps handler.error-info
# requires: at_exit Thread exit sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
end
Thread.new { exit 3 }
sleep
