# A stack overflow in the EXIT trap, under rescue Exception.
# rules: exit.failure exit.exit-trap-status handler.error-info-after-exit-trap exit.cancel
# requires: at_exit trap
# generator: cases/exit/_generators/places.py
def descend = descend
at_exit { puts "handler sees #{$!.class}" }
trap("EXIT") do
  begin
    descend
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
puts "last line"
