# Thread#kill ends Mutex#lock.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread Mutex Queue
# generator: blocked.py
mutex = Mutex.new
gate = Queue.new
holder = Thread.new { mutex.synchronize { gate.pop } }
Thread.pass until mutex.locked?
thread = Thread.new do
  mutex.lock
  p mutex.owned?
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
p mutex.locked?
gate << :open
holder.join
p mutex.try_lock
