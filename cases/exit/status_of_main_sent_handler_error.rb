# Main is sent a signal; the handler raises.
# rules: exit.precedence exit.main-signal handler.error-info
# requires: at_exit Process.kill sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise IndexError
end
Process.kill("TERM", Process.pid)
sleep
