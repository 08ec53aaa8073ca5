# A thread that waits on a Queue is killed and no longer counts as waiting.
# rules: termination.threads-killed
# requires: Thread Queue
queue = Queue.new
thread = Thread.new do
  queue.pop
ensure
  p queue.num_waiting
end
Thread.pass until thread.stop?
