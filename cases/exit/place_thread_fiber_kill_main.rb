# Killing main in a fiber of another thread.
# rules: exit.kill-main exit.from-thread
# requires: at_exit Thread Fiber sleep
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  Fiber.new do
    begin
      Thread.main.kill
    ensure
      puts "ensure"
    end
    puts "goes on"
  end.resume
  puts "thread goes on"
end
sleep
puts "last line"
