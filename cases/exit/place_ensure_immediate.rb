# exit! in an ensure clause that an error is passing through.
# rules: exit.immediate
# requires: at_exit exit!
# generator: cases/exit/_generators/places.py
$stdout.sync = true
at_exit { puts "handler sees #{$!.class}" }
begin
  raise TypeError
ensure
  begin
    exit! 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
