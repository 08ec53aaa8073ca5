# A stack overflow in the main file.
# rules: exit.failure exit.place-passes-on
# requires: at_exit
# generator: cases/exit/_generators/places.py
def descend = descend
at_exit { puts "handler sees #{$!.class}" }
begin
  descend
ensure
  puts "ensure"
end
puts "goes on"
puts "last line"
