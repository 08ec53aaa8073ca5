# exit in the main file, under rescue Exception.
# rules: exit.exit-raises exit.place-passes-on exit.cancel
# requires: at_exit exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  exit 7
rescue Exception => error
  puts "rescued #{error.class}"
end
puts "goes on"
puts "last line"
