# A throw to main's catch in the main file.
# rules: exit.failure exit.place-passes-on
# requires: at_exit catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  begin
    throw :out
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
