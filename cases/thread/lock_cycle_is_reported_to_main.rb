# Two threads that wait for each other's mutex stay blocked while the main thread gets the error.
# rules: thread.deadlock
# requires: Thread Mutex
a, b = Mutex.new, Mutex.new
threads = [[a, b], [b, a]].map do |own, other|
  Thread.new { own.lock; Thread.pass until other.locked?; other.lock }
end
begin
  threads[0].join
rescue Exception => e
  p e.class.name, threads.map(&:status)
end
