# Main is sent a signal; the handler raises a signal.
# rules: exit.precedence exit.main-signal handler.error-info
# requires: at_exit SignalException Process.kill sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise SignalException, "HUP"
end
Process.kill("TERM", Process.pid)
sleep
