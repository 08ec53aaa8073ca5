# abort in the main file, under rescue Exception.
# rules: exit.abort exit.place-passes-on exit.cancel
# requires: at_exit abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  abort "stopped"
rescue Exception => error
  puts "rescued #{error.class}"
end
puts "goes on"
puts "last line"
