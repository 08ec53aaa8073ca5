# Main raises a signal; the trap raises; the handler kills the main thread.
# rules: exit.precedence exit.main-signal handler.exit-trap-error-info handler.error-info-after-exit-trap
# requires: trap at_exit Thread SignalException
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  Thread.main.kill
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise TypeError
end
raise SignalException, "TERM"
