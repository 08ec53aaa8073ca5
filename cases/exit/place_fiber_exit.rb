# exit in a fiber.
# rules: exit.exit-raises exit.place-passes-on
# requires: at_exit Fiber exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    exit 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end.resume
puts "last line"
