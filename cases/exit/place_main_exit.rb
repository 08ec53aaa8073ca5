# exit in the main file.
# rules: exit.exit-raises exit.place-passes-on
# requires: at_exit exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  exit 7
ensure
  puts "ensure"
end
puts "goes on"
puts "last line"
