# A SignalException in a fiber, under rescue Exception.
# rules: exit.signal exit.place-passes-on exit.cancel
# requires: at_exit Fiber SignalException
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
Fiber.new do
  begin
    raise SignalException, "HUP"
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end.resume
puts "last line"
