# A masked exception does not end a pop inside a fiber.
# rules: thread.interrupts-blocking thread.mask-never
# requires: Thread Fiber Queue
# generator: blocked.py
queue = Queue.new
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :never) do
    Fiber.new do
      p queue.pop
    ensure
      puts "fiber"
    end.resume
    puts "wait finished"
  end
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "deferred"
Thread.pass
Thread.pass until thread.stop?
puts "releasing"
queue << :item
p thread.value
