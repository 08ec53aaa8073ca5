# An untrapped signal ends ConditionVariable#wait in the main thread.
# rules: thread.wait-relocks signal.blocked-main
# requires: Thread Mutex ConditionVariable Process.kill SignalException sleep
# generator: blocked.py
mutex = Mutex.new
condition = ConditionVariable.new
ready = false
begin
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("TERM", Process.pid)
    sleep
  end
  mutex.synchronize do
    condition.wait(mutex) until ready
  ensure
    p mutex.owned?
  end
rescue SignalException => error
  puts error.message
end
p mutex.locked?
