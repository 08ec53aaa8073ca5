# Main is ended by a thread's exit; the handler raises.
# rules: exit.precedence exit.handler-error handler.error-info
# requires: at_exit Thread exit sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise IndexError
end
Thread.new { exit 3 }
sleep
