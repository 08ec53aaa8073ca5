# A stack overflow in the main file, under rescue Exception.
# rules: exit.failure exit.place-passes-on exit.cancel
# requires: at_exit
# generator: cases/exit/_generators/places.py
def descend = descend
at_exit { puts "handler sees #{$!.class}" }
begin
  descend
rescue Exception => error
  puts "rescued #{error.class}"
end
puts "goes on"
puts "last line"
