# After a signal handler that returns, the thread waits again in ConditionVariable#wait.
# rules: thread.wait-relocks signal.blocked-main
# requires: Thread Mutex ConditionVariable Process.kill trap
# generator: blocked.py
mutex = Mutex.new
condition = ConditionVariable.new
ready = false
handled = false
trap("USR1") { handled = true }
Thread.new do
  Thread.pass until Thread.main.stop?
  Process.kill("USR1", Process.pid)
  Thread.pass until handled
  Thread.pass until Thread.main.stop?
  puts "releasing"
  mutex.synchronize { ready = true; condition.signal }
end
mutex.synchronize do
  condition.wait(mutex) until ready
ensure
  p mutex.owned?
end
puts "wait finished"
