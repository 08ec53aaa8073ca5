# Thread#raise ends Queue#pop.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread Queue
# generator: blocked.py
queue = Queue.new
thread = Thread.new do
  p queue.pop
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
queue << :later
p queue.num_waiting, queue.pop
