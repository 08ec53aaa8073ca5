# Killing main in the main file.
# rules: exit.kill-main exit.place-passes-on
# requires: at_exit Thread
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  Thread.main.kill
ensure
  puts "ensure"
end
puts "goes on"
puts "last line"
