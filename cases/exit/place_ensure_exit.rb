# exit in an ensure clause that an error is passing through.
# rules: exit.exit-raises exit.place-passes-on
# requires: at_exit exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  raise TypeError
ensure
  begin
    exit 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
