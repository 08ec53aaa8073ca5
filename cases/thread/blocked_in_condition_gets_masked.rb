# A masked exception does not end ConditionVariable#wait.
# rules: thread.wait-relocks thread.mask-never
# requires: Thread Mutex ConditionVariable
# generator: blocked.py
mutex = Mutex.new
condition = ConditionVariable.new
ready = false
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :never) do
    mutex.synchronize do
      condition.wait(mutex) until ready
    ensure
      p mutex.owned?
    end
    puts "wait finished"
  end
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "deferred"
Thread.pass
Thread.pass until thread.stop?
puts "releasing"
mutex.synchronize { ready = true; condition.signal }
p thread.value
