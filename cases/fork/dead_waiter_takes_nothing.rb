# A thread that waited on a queue in the parent does not take the child's items.
# rules: fork.one-thread
# requires: Thread Queue fork Process.wait
queue = Queue.new
waiter = Thread.new { queue.pop }
Thread.pass until waiter.stop?
Process.wait(fork do
  consumer = Thread.new { queue.pop }
  Thread.pass until consumer.stop?
  queue << :child
  p consumer.value
end)
queue << :parent
p waiter.value
