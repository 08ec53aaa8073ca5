# Main finishes; the handler is sent a signal.
# rules: exit.precedence exit.handler-signal handler.error-info
# requires: at_exit Process.kill sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Process.kill("HUP", Process.pid)
  sleep
end
