# A loop around ConditionVariable#wait sees the flag that a handler set, though nobody signals the condition.
# rules: signal.ends-mutex-sleep
# requires: Thread Mutex ConditionVariable Process.kill trap
mutex = Mutex.new
condition = ConditionVariable.new
stopping = false
trap("USR1") { stopping = true }
Thread.new do
  Thread.pass until Thread.main.stop?
  Process.kill("USR1", Process.pid)
  sleep 1000
end
mutex.synchronize do
  condition.wait(mutex) until stopping
  p mutex.owned?
end
