# A signal goes to a live waiter, not to one that was killed.
# rules: thread.wait-relocks
# requires: Thread Mutex ConditionVariable
mutex = Mutex.new
condition = ConditionVariable.new
first, second = [:first, :second].map do |name|
  thread = Thread.new { mutex.synchronize { condition.wait(mutex); name } }
  Thread.pass until thread.stop?
  thread
end
first.kill.join
mutex.synchronize { condition.signal }
p second.value
