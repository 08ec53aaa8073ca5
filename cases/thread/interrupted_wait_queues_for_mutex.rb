# A waiter that is raised in cannot go on until the mutex is free.
# rules: thread.wait-relocks
# requires: Thread Mutex ConditionVariable
mutex = Mutex.new
condition = ConditionVariable.new
thread = Thread.new do
  mutex.synchronize do
    condition.wait(mutex)
  rescue
    p [:rescued, mutex.owned?]
  end
end
Thread.pass until thread.stop?
mutex.synchronize do
  thread.raise "x"
  Thread.pass
  puts "main unlocks"
end
thread.join
