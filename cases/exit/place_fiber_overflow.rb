# A stack overflow in a fiber.
# rules: exit.failure exit.place-passes-on
# requires: at_exit Fiber
# generator: cases/exit/_generators/places.py
def descend = descend
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    descend
  ensure
    puts "ensure"
  end
  puts "goes on"
end.resume
puts "last line"
