# A throw from a signal handler ends ConditionVariable#wait.
# rules: thread.wait-relocks signal.blocked-main
# requires: Thread Mutex ConditionVariable Process.kill trap catch sleep
# generator: blocked.py
mutex = Mutex.new
condition = ConditionVariable.new
ready = false
trap("USR1") { throw :out, :thrown }
result = catch(:out) do
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("USR1", Process.pid)
    sleep
  end
  mutex.synchronize do
    condition.wait(mutex) until ready
  ensure
    p mutex.owned?
  end
end
p result
p mutex.locked?
