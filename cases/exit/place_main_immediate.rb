# exit! in the main file.
# rules: exit.immediate
# requires: at_exit exit!
# generator: cases/exit/_generators/places.py
$stdout.sync = true
at_exit { puts "handler sees #{$!.class}" }
begin
  exit! 7
ensure
  puts "ensure"
end
puts "goes on"
puts "last line"
