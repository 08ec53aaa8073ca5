# Thread#raise ends SizedQueue#push.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread SizedQueue
# generator: blocked.py
queue = SizedQueue.new(1)
queue << :first
thread = Thread.new do
  queue.push(:second)
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
p queue.pop, queue.empty?
