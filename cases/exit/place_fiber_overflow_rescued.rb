# A stack overflow in a fiber, under rescue Exception.
# rules: exit.failure exit.place-passes-on exit.cancel
# requires: at_exit Fiber
# generator: cases/exit/_generators/places.py
def descend = descend
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    descend
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end.resume
puts "last line"
