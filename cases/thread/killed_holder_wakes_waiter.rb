# A waiter gets the mutex of a killed thread, after that thread's ensure.
# rules: thread.mutex-release
# requires: Thread Mutex sleep
mutex = Mutex.new
holder = Thread.new do
  mutex.lock
  sleep
ensure
  p mutex.owned?
end
Thread.pass until holder.stop?
waiter = Thread.new { mutex.synchronize { puts "waiter" } }
Thread.pass until waiter.stop?
holder.kill
waiter.join
