# Main exits; the handler raises.
# rules: exit.precedence exit.handler-error handler.error-info
# requires: at_exit exit
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise IndexError
end
exit 3
