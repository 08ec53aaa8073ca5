# A thread created under a mask defers exceptions, and may end without ever getting them.
# rules: thread.mask-inherited
# requires: Thread Queue
gate = Queue.new
thread = Thread.handle_interrupt(RuntimeError => :never) do
  Thread.new { gate.pop; Thread.pending_interrupt? }
end
thread.raise "never delivered"
gate << true
p thread.value
