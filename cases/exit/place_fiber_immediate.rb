# exit! in a fiber.
# rules: exit.immediate
# requires: at_exit Fiber exit!
# generator: cases/exit/_generators/places.py
$stdout.sync = true
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    exit! 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end.resume
puts "last line"
