# Thread#kill ends a pop inside a fiber.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread Fiber Queue
# generator: blocked.py
queue = Queue.new
thread = Thread.new do
  Fiber.new do
    p queue.pop
  ensure
    puts "fiber"
  end.resume
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
p queue.num_waiting
