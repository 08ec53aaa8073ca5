# An error releases a mutex taken with lock.
# rules: thread.mutex-release
# requires: Thread Mutex
mutex = Mutex.new
thread = Thread.new { mutex.lock; raise "x" }
thread.join rescue nil
p mutex.try_lock
