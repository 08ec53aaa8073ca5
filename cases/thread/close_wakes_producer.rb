# A producer blocked on a full queue gets an error.
# rules: thread.closing-wakes
# requires: Thread SizedQueue error_global
queue = SizedQueue.new(1)
queue << 1
thread = Thread.new { queue.push(2) rescue $!.class }
Thread.pass until thread.stop?
queue.close
p thread.value, queue.size
