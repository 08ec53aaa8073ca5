# An exception deferred until the thread blocks ends Queue#pop.
# rules: thread.interrupts-blocking thread.mask-on-blocking
# requires: Thread Queue
# generator: blocked.py
queue = Queue.new
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :on_blocking) do
    Thread.current.raise "deferred"
    reached = true
    p queue.pop
  rescue => error
    [reached, error.message]
  end
end
p thread.value
queue << :later
p queue.num_waiting, queue.pop
