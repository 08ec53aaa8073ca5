# A SignalException in a fiber.
# rules: exit.signal exit.place-passes-on
# requires: at_exit Fiber SignalException
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    raise SignalException, "HUP"
  ensure
    puts "ensure"
  end
  puts "goes on"
end.resume
puts "last line"
