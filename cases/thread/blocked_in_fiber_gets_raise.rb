# Thread#raise ends a pop inside a fiber.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread Fiber Queue
# generator: blocked.py
queue = Queue.new
thread = Thread.new do
  Fiber.new do
    p queue.pop
  ensure
    puts "fiber"
  end.resume
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
p queue.num_waiting
