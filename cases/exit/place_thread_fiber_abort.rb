# abort in a fiber of another thread.
# rules: exit.abort exit.from-thread
# requires: at_exit Thread Fiber sleep abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  Fiber.new do
    begin
      abort "stopped"
    ensure
      puts "ensure"
    end
    puts "goes on"
  end.resume
  puts "thread goes on"
end
sleep
puts "last line"
