# abort in the main file.
# rules: exit.abort exit.place-passes-on
# requires: at_exit abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  abort "stopped"
ensure
  puts "ensure"
end
puts "goes on"
puts "last line"
