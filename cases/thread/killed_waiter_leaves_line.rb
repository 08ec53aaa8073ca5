# Killing the first waiter does not strand the second.
# rules: thread.mutex-release
# requires: Thread Mutex
mutex = Mutex.new
mutex.lock
first, second = [:first, :second].map do |name|
  thread = Thread.new { mutex.synchronize { name } }
  Thread.pass until thread.stop?
  thread
end
first.kill.join
mutex.unlock
p first.value, second.value
