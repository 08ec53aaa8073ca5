# A throw to main's catch in a fiber of another thread, under rescue Exception.
# rules: exit.failure exit.from-thread exit.cancel
# requires: at_exit Thread Fiber sleep catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  thread = Thread.new do
    Fiber.new do
      begin
        throw :out
      rescue Exception => error
        puts "rescued #{error.class}"
      end
      puts "goes on"
    end.resume
    puts "thread goes on"
  end
  Thread.pass while thread.alive?
end
puts "last line"
