# An error in a fiber.
# rules: exit.failure exit.place-passes-on
# requires: at_exit Fiber
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    raise IndexError
  ensure
    puts "ensure"
  end
  puts "goes on"
end.resume
puts "last line"
