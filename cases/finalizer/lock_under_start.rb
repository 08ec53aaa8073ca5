# Locking works under GC.start.
# rules: finalizer.locking
# requires: Mutex ObjectSpace.define_finalizer
GC.disable
seen = []
finalizer = proc { seen << Mutex.new.synchronize { :locked } }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
GC.start
p seen.uniq
