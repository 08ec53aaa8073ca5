# Main exits; the trap raises; the handler raises.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info handler.error-info-after-exit-trap
# requires: trap at_exit exit
# generator: cases/exit/_generators/status.py
at_exit do
  puts "handler sees #{$!.class}"
  raise IndexError
end
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise TypeError
end
exit 3
