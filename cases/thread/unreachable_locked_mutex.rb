# A thread can end holding mutexes that nothing else refers to.
# rules: thread.mutex-release
# requires: Thread Mutex
kept = Mutex.new
Thread.new do
  Mutex.new.lock
  kept.lock
  Mutex.new.lock
  GC.start
end.join
p kept.locked?
