# Main is sent a signal; the trap finishes; the handler kills the main thread.
# rules: exit.precedence exit.main-signal handler.exit-trap-error-info handler.error-info
# requires: trap at_exit Thread Process.kill sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Thread.main.kill
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
Process.kill("TERM", Process.pid)
sleep
