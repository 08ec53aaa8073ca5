# A masked exception does not end Thread#value.
# rules: thread.interrupts-blocking thread.mask-never
# requires: Thread Queue
# generator: blocked.py
gate = Queue.new
other = Thread.new { gate.pop }
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :never) do
    p other.value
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
gate << :finished
p thread.value
