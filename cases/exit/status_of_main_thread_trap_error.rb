# Main is ended by a thread's exit; the trap raises.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info
# requires: trap Thread exit sleep
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise TypeError
end
Thread.new { exit 3 }
sleep
