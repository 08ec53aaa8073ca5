# Main finishes; the handler exits; the next handler finishes.
# rules: exit.precedence exit.handler-status exit.last-handler-counts handler.error-info handler.error-info-follows-handlers
# requires: at_exit exit
# generator: cases/exit/_generators/status.py
at_exit do
  puts "next handler sees #{$!.class}"
end
at_exit do
  puts "handler sees #{$!.class}"
  exit 5
end
