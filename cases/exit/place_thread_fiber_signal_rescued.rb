# A SignalException in a fiber of another thread, under rescue Exception.
# rules: exit.signal exit.from-thread exit.cancel
# requires: at_exit Thread Fiber sleep SignalException
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  Fiber.new do
    begin
      raise SignalException, "HUP"
    rescue Exception => error
      puts "rescued #{error.class}"
    end
    puts "goes on"
  end.resume
  puts "thread goes on"
end
Thread.pass while thread.alive?
puts "last line"
