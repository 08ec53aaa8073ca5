# Main finishes; the handler raises; the next handler exits.
# rules: exit.precedence exit.handler-status exit.last-handler-counts handler.error-info handler.error-info-follows-handlers
# requires: at_exit exit
# generator: cases/exit/_generators/status.py
at_exit do
  puts "next handler sees #{$!.class}"
  exit 6
end
at_exit do
  puts "handler sees #{$!.class}"
  raise IndexError
end
