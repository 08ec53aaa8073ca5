# A mutex held by a vanished thread can be locked in the child.
# rules: fork.mutexes
# requires: Thread Mutex fork Process.wait sleep
mutex = Mutex.new
holder = Thread.new { mutex.synchronize { sleep } }
Thread.pass until holder.stop?
Process.wait(fork { p mutex.try_lock })
p mutex.try_lock
