# Killing main in an ensure clause that an error is passing through.
# rules: exit.kill-main exit.place-passes-on
# requires: at_exit Thread
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  raise TypeError
ensure
  begin
    Thread.main.kill
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
