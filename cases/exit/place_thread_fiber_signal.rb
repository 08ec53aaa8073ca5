# A SignalException in a fiber of another thread.
# rules: exit.signal exit.from-thread
# requires: at_exit Thread Fiber sleep SignalException
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  Fiber.new do
    begin
      raise SignalException, "HUP"
    ensure
      puts "ensure"
    end
    puts "goes on"
  end.resume
  puts "thread goes on"
end
Thread.pass while thread.alive?
puts "last line"
