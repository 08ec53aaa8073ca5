# The finalizer owns the Mutex that the collecting code holds.
# rules: finalizer.held-locks
# requires: Mutex ObjectSpace.define_finalizer
GC.disable
lock = Mutex.new
seen = []
finalizer = proc { seen << lock.owned? }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
lock.synchronize { GC.start }
p seen.uniq
