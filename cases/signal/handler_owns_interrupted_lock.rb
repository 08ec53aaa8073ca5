# A handler counts as the owner of a mutex that the interrupted code holds.
# rules: signal.trap-context
# requires: Mutex trap Process.kill
mutex = Mutex.new
trap("USR1") { p mutex.owned?, mutex.try_lock }
mutex.synchronize { Process.kill("USR1", Process.pid) }
