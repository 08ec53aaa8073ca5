# An exception deferred until the thread blocks ends a pop inside a fiber.
# rules: thread.interrupts-blocking thread.mask-on-blocking
# requires: Thread Fiber Queue
# generator: blocked.py
queue = Queue.new
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :on_blocking) do
    Thread.current.raise "deferred"
    reached = true
    Fiber.new do
      p queue.pop
    ensure
      puts "fiber"
    end.resume
  rescue => error
    [reached, error.message]
  end
end
p thread.value
p queue.num_waiting
