# A mutex that a failing handler locked is released too.
# rules: termination.mutexes-released
# requires: at_exit Thread Mutex sleep
mutex = Mutex.new
at_exit { mutex.lock; raise "failure" }
thread = Thread.new do
  sleep
ensure
  p mutex.try_lock
end
Thread.pass until thread.stop?
