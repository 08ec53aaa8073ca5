# try_lock and Queue#push work after a collection started by allocation.
# rules: finalizer.locking
# requires: Mutex Queue ObjectSpace.define_finalizer
# timing: gc
queue = Queue.new
finalizer = proc { queue << Mutex.new.try_lock }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
1000.times { 2000.times { Object.new } if queue.empty? }
p queue.pop(true)
