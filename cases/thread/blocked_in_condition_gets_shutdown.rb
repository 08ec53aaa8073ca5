# The end of the program ends ConditionVariable#wait in another thread.
# rules: thread.wait-relocks thread.shutdown-kill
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
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
puts "main ends"
