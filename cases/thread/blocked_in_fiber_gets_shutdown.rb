# The end of the program ends a pop inside a fiber in another thread.
# rules: thread.interrupts-blocking thread.shutdown-kill
# requires: Thread Fiber Queue
# generator: blocked.py
queue = Queue.new
thread = Thread.new do
  Fiber.new do
    p queue.pop
  ensure
    puts "fiber"
  end.resume
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
puts "main ends"
