# Killing main in the main file, under rescue Exception.
# rules: exit.kill-main exit.place-passes-on exit.cancel
# requires: at_exit Thread
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  Thread.main.kill
rescue Exception => error
  puts "rescued #{error.class}"
end
puts "goes on"
puts "last line"
