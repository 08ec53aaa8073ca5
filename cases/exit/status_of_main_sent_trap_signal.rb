# Main is sent a signal; the trap raises a signal.
# rules: exit.precedence exit.main-signal handler.exit-trap-error-info
# requires: trap SignalException Process.kill sleep
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise SignalException, "USR1"
end
Process.kill("TERM", Process.pid)
sleep
