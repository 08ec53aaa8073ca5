# Thread#kill ends ConditionVariable#wait.
# rules: thread.wait-relocks thread.kill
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
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
p mutex.locked?
