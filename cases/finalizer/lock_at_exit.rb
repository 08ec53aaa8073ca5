# Locking works at exit.
# rules: finalizer.locking
# requires: Mutex ObjectSpace.define_finalizer
lock = Mutex.new
ObjectSpace.define_finalizer($object = Object.new, proc { lock.synchronize { puts "locked" } })
