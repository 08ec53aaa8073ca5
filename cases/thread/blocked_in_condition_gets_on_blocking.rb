# An exception deferred until the thread blocks ends ConditionVariable#wait.
# rules: thread.wait-relocks thread.mask-on-blocking
# requires: Thread Mutex ConditionVariable
# generator: blocked.py
mutex = Mutex.new
condition = ConditionVariable.new
ready = false
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :on_blocking) do
    Thread.current.raise "deferred"
    reached = true
    mutex.synchronize do
      condition.wait(mutex) until ready
    ensure
      p mutex.owned?
    end
  rescue => error
    [reached, error.message]
  end
end
p thread.value
p mutex.locked?
