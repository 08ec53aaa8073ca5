# Main is sent a signal; the trap raises; the handler is ended by a thread's exit.
# rules: exit.precedence exit.main-signal handler.exit-trap-error-info handler.error-info-after-exit-trap
# requires: trap at_exit Thread exit sleep Process.kill
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Thread.new { exit 5 }
  sleep
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise TypeError
end
Process.kill("TERM", Process.pid)
sleep
