# A thread started and joined by a handler may lock.
# rules: signal.trap-context
# requires: Thread Mutex trap Process.kill
trap("USR1") { p Thread.new { Mutex.new.synchronize { :locked } }.value }
Process.kill("USR1", Process.pid)
