# Thread#kill ends Queue#pop.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread Queue
# generator: blocked.py
queue = Queue.new
thread = Thread.new do
  p queue.pop
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
queue << :later
p queue.num_waiting, queue.pop
