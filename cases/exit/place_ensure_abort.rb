# abort in an ensure clause that an error is passing through.
# rules: exit.abort exit.place-passes-on
# requires: at_exit abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  raise TypeError
ensure
  begin
    abort "stopped"
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
