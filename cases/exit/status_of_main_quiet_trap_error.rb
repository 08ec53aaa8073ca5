# Main finishes; the trap raises.
# rules: exit.precedence exit.exit-trap-status handler.exit-trap-error-info
# requires: trap
# generator: cases/exit/_generators/status.py
trap("EXIT") do
  puts "trap sees #{$!.class}"
  raise TypeError
end
