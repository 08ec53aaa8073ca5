# A fatal signal in a fiber of another thread.
# rules: exit.signal exit.from-thread
# requires: at_exit Thread Fiber sleep Process.kill
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  Fiber.new do
    begin
      Process.kill("HUP", Process.pid)
      sleep
    ensure
      puts "ensure"
    end
    puts "goes on"
  end.resume
  puts "thread goes on"
end
sleep
puts "last line"
