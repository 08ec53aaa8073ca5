# Main is sent a signal; the handler exits.
# rules: exit.precedence exit.main-signal handler.error-info
# requires: at_exit exit Process.kill sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  exit 5
end
Process.kill("TERM", Process.pid)
sleep
