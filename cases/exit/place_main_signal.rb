# A SignalException in the main file.
# rules: exit.signal exit.place-passes-on
# requires: at_exit SignalException
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  raise SignalException, "HUP"
ensure
  puts "ensure"
end
puts "goes on"
puts "last line"
