# The end of the program ends Queue#pop in another thread.
# rules: thread.interrupts-blocking thread.shutdown-kill
# requires: Thread Queue
# generator: blocked.py
queue = Queue.new
thread = Thread.new do
  p queue.pop
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
puts "main ends"
