# Main is sent a signal; the trap raises.
# rules: exit.precedence exit.main-signal handler.exit-trap-error-info
# requires: trap Process.kill sleep
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise TypeError
end
Process.kill("TERM", Process.pid)
sleep
