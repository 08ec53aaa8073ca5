# Main is sent a signal; the handler is ended by a thread's exit.
# rules: exit.precedence exit.main-signal handler.error-info
# requires: at_exit Thread exit sleep Process.kill
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Thread.new { exit 5 }
  sleep
end
Process.kill("TERM", Process.pid)
sleep
