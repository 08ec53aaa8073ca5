# A thread killed in ConditionVariable#wait holds the mutex again in its ensure clause.
# rules: termination.threads-killed
# requires: Thread Mutex ConditionVariable
mutex = Mutex.new
thread = Thread.new do
  mutex.synchronize do
    loop { ConditionVariable.new.wait(mutex) }
  ensure
    p mutex.owned?
  end
end
Thread.pass until thread.stop?
