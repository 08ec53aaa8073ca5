# An error in the main file.
# rules: exit.failure exit.place-passes-on
# requires: at_exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  raise IndexError
ensure
  puts "ensure"
end
puts "goes on"
puts "last line"
