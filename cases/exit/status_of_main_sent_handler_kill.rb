# Main is sent a signal; the handler kills the main thread.
# rules: exit.precedence exit.main-signal handler.error-info
# requires: at_exit Thread Process.kill sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Thread.main.kill
end
Process.kill("TERM", Process.pid)
sleep
