# A dying thread can lock a mutex that the main thread never unlocked.
# rules: termination.mutexes-released
# requires: Thread Mutex sleep
mutex = Mutex.new
mutex.lock
thread = Thread.new do
  sleep
ensure
  mutex.synchronize { puts "locked" }
end
Thread.pass until thread.stop?
