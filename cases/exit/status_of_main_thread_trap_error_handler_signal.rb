# Main is ended by a thread's exit; the trap raises; the handler raises a signal.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info handler.error-info-after-exit-trap
# requires: trap at_exit SignalException Thread exit sleep
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise SignalException, "HUP"
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise TypeError
end
Thread.new { exit 3 }
sleep
