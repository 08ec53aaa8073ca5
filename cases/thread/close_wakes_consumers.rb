# Every consumer of a closed queue gets nil.
# rules: thread.closing-wakes
# requires: Thread Queue
queue = Queue.new
threads = Array.new(2) { Thread.new { [queue.pop] } }
Thread.pass until threads.all?(&:stop?)
queue.close
p threads.map(&:value)
