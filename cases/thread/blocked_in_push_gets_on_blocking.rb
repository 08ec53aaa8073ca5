# An exception deferred until the thread blocks ends SizedQueue#push.
# rules: thread.interrupts-blocking thread.mask-on-blocking
# requires: Thread SizedQueue
# generator: blocked.py
queue = SizedQueue.new(1)
queue << :first
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :on_blocking) do
    Thread.current.raise "deferred"
    reached = true
    queue.push(:second)
  rescue => error
    [reached, error.message]
  end
end
p thread.value
p queue.pop, queue.empty?
