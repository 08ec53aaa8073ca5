# Main raises; the handler is ended by a thread's exit.
# rules: exit.precedence exit.handler-status handler.error-info
# requires: at_exit Thread exit sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Thread.new { exit 5 }
  sleep
end
raise RuntimeError
