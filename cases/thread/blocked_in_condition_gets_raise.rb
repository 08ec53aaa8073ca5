# Thread#raise ends ConditionVariable#wait.
# rules: thread.wait-relocks thread.raise
# requires: Thread Mutex ConditionVariable
# generator: blocked.py
mutex = Mutex.new
condition = ConditionVariable.new
ready = false
thread = Thread.new do
  mutex.synchronize do
    condition.wait(mutex) until ready
  ensure
    p mutex.owned?
  end
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
p mutex.locked?
