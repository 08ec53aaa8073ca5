# Unlocking in the child does not hand the mutex to a vanished waiter.
# rules: fork.mutexes
# requires: Thread Mutex fork Process.wait
mutex = Mutex.new
mutex.lock
waiter = Thread.new { mutex.lock }
Thread.pass until waiter.stop?
Process.wait(fork do
  mutex.unlock
  p Thread.new { mutex.synchronize { :locked } }.value
end)
