# exit! in a handler.
# rules: exit.immediate
# requires: at_exit exit!
# generator: cases/exit/_generators/places.py
$stdout.sync = true
at_exit { puts "handler sees #{$!.class}" }
at_exit do
  begin
    exit! 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
