# A masked exception does not end Mutex#lock.
# rules: thread.interrupts-blocking thread.mask-never
# requires: Thread Mutex Queue
# generator: blocked.py
mutex = Mutex.new
gate = Queue.new
holder = Thread.new { mutex.synchronize { gate.pop } }
Thread.pass until mutex.locked?
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :never) do
    mutex.lock
    p mutex.owned?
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
gate << :open
p thread.value
