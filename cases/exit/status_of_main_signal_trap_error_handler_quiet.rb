# Main raises a signal; the trap raises; the handler finishes.
# rules: exit.precedence exit.main-signal handler.exit-trap-error-info handler.error-info-after-exit-trap
# requires: trap at_exit SignalException
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise TypeError
end
raise SignalException, "TERM"
