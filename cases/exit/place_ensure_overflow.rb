# A stack overflow in an ensure clause that an error is passing through.
# rules: exit.failure exit.place-passes-on
# requires: at_exit
# generator: cases/exit/_generators/places.py
def descend = descend
at_exit { puts "handler sees #{$!.class}" }
begin
  raise TypeError
ensure
  begin
    descend
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
