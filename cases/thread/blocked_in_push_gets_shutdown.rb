# The end of the program ends SizedQueue#push in another thread.
# rules: thread.interrupts-blocking thread.shutdown-kill
# requires: Thread SizedQueue
# generator: blocked.py
queue = SizedQueue.new(1)
queue << :first
thread = Thread.new do
  queue.push(:second)
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
puts "main ends"
