# Main exits; the handler raises; the next handler finishes.
# rules: exit.precedence exit.handler-error exit.last-handler-counts handler.error-info handler.error-info-follows-handlers
# requires: at_exit exit
# generator: cases/exit/_generators/status.py
at_exit do
  puts "next handler sees #{$!.class}"
end
at_exit do
  puts "handler sees #{$!.class}"
  raise IndexError
end
exit 3
