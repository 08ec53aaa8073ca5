# A throw to main's catch in a fiber of another thread.
# rules: exit.failure exit.from-thread
# requires: at_exit Thread Fiber sleep catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  thread = Thread.new do
    Fiber.new do
      begin
        throw :out
      ensure
        puts "ensure"
      end
      puts "goes on"
    end.resume
    puts "thread goes on"
  end
  Thread.pass while thread.alive?
end
puts "last line"
