# An error in the main file, under rescue Exception.
# rules: exit.failure exit.place-passes-on exit.cancel
# requires: at_exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  raise IndexError
rescue Exception => error
  puts "rescued #{error.class}"
end
puts "goes on"
puts "last line"
