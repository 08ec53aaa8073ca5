# A thread that waits for the main thread's mutex may or may not get it before it dies.
# rules: termination.mutex-waiter
# requires: Thread Mutex sleep
mutex = Mutex.new
mutex.lock
thread = Thread.new do
  mutex.lock
  $locked = true
  sleep
ensure
  puts $locked ? "died with the lock" : "died waiting"
end
Thread.pass until thread.stop?
