# Thread#raise ends Mutex#lock.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread Mutex Queue
# generator: blocked.py
mutex = Mutex.new
gate = Queue.new
holder = Thread.new { mutex.synchronize { gate.pop } }
Thread.pass until mutex.locked?
thread = Thread.new do
  mutex.lock
  p mutex.owned?
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
p mutex.locked?
gate << :open
holder.join
p mutex.try_lock
