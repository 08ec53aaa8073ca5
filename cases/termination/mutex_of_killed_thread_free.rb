# A finalizer can lock a mutex that a killed thread held.
# rules: termination.mutexes-released termination.threads-killed
# requires: Thread Mutex ObjectSpace.define_finalizer sleep
mutex = Mutex.new
thread = Thread.new { mutex.lock; sleep }
Thread.pass until thread.stop?
ObjectSpace.define_finalizer($kept = Object.new, proc { mutex.synchronize { puts "locked" } })
