# A killed consumer no longer counts as waiting and takes no item.
# rules: thread.interrupts-blocking
# requires: Thread Queue
queue = Queue.new
thread = Thread.new { queue.pop }
Thread.pass until thread.stop?
p queue.num_waiting
thread.kill.join
queue << :item
p queue.num_waiting, queue.size
