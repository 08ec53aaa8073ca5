# A masked exception does not end Queue#pop.
# rules: thread.interrupts-blocking thread.mask-never
# requires: Thread Queue
# generator: blocked.py
queue = Queue.new
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :never) do
    p queue.pop
    puts "wait finished"
  end
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "deferred"
Thread.pass
Thread.pass until thread.stop?
puts "releasing"
queue << :item
p thread.value
