# Main exits; the trap raises; the handler is sent a signal.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info handler.error-info-after-exit-trap
# requires: trap at_exit Process.kill sleep exit
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Process.kill("HUP", Process.pid)
  sleep
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise TypeError
end
exit 3
