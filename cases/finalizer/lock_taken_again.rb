# Locking the held Mutex raises ThreadError and leaves it held.
# rules: finalizer.held-locks
# requires: Mutex ObjectSpace.define_finalizer
GC.disable
lock = Mutex.new
seen = []
finalizer = proc do
  lock.lock
rescue ThreadError => error
  seen << error.class
end
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
lock.synchronize do
  GC.start
  p seen.uniq, lock.owned?
end
