# A stack overflow in the EXIT trap.
# rules: exit.failure exit.exit-trap-status handler.error-info-after-exit-trap
# requires: at_exit trap
# generator: cases/exit/_generators/places.py
def descend = descend
at_exit { puts "handler sees #{$!.class}" }
trap("EXIT") do
  begin
    descend
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
