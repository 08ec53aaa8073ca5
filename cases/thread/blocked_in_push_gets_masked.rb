# A masked exception does not end SizedQueue#push.
# rules: thread.interrupts-blocking thread.mask-never
# requires: Thread SizedQueue
# generator: blocked.py
queue = SizedQueue.new(1)
queue << :first
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :never) do
    queue.push(:second)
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
queue.pop
p thread.value
