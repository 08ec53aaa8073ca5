# A stack overflow in an ensure clause that an error is passing through, under rescue Exception.
# rules: exit.failure exit.place-passes-on exit.cancel
# requires: at_exit
# generator: cases/exit/_generators/places.py
def descend = descend
at_exit { puts "handler sees #{$!.class}" }
begin
  raise TypeError
ensure
  begin
    descend
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
puts "last line"
