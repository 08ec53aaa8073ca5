# Main is ended by a thread's exit; the handler exits.
# rules: exit.precedence exit.handler-status handler.error-info
# requires: at_exit exit Thread sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  exit 5
end
Thread.new { exit 3 }
sleep
