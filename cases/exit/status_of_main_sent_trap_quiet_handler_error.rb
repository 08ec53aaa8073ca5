# Main is sent a signal; the trap finishes; the handler raises.
# rules: exit.precedence exit.main-signal handler.exit-trap-error-info handler.error-info
# requires: trap at_exit Process.kill sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise IndexError
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
end
Process.kill("TERM", Process.pid)
sleep
