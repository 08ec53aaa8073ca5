# Killing main in a fiber of another thread, under rescue Exception.
# rules: exit.kill-main exit.from-thread exit.cancel
# requires: at_exit Thread Fiber sleep
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  Fiber.new do
    begin
      Thread.main.kill
    rescue Exception => error
      puts "rescued #{error.class}"
    end
    puts "goes on"
  end.resume
  puts "thread goes on"
end
Thread.pass while thread.alive?
puts "last line"
