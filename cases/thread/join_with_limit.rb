# join returns nil when its limit passes, and leaves the thread running.
# rules: thread.value
# requires: Thread Queue
gate = Queue.new
thread = Thread.new { gate.pop }
p thread.join(0), thread.alive?
gate << :done
p thread.value
