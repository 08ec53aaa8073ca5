# Locking is refused after a collection started by allocation.
# rules: finalizer.locking
# requires: Mutex ObjectSpace.define_finalizer error_global
# timing: gc
result = nil
finalizer = proc { result ||= (Mutex.new.synchronize { "locked" } rescue $!.message) }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
1000.times { 2000.times { Object.new } unless result }
puts result
