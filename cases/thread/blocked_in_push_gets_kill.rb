# Thread#kill ends SizedQueue#push.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread SizedQueue
# generator: blocked.py
queue = SizedQueue.new(1)
queue << :first
thread = Thread.new do
  queue.push(:second)
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
p queue.pop, queue.empty?
