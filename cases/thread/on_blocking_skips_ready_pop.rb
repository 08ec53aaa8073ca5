# A pop that finds an item does not block, so it is not interrupted.
# rules: thread.mask-on-blocking
# requires: Thread Queue
queue = Queue.new
queue << 1 << 2
taken = []
Thread.handle_interrupt(RuntimeError => :on_blocking) do
  Thread.current.raise "delivered"
  loop { taken << queue.pop }
rescue
  p taken
end
