# A throw from a signal handler ends Mutex#lock.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Mutex Queue Process.kill trap catch sleep
# generator: blocked.py
mutex = Mutex.new
gate = Queue.new
holder = Thread.new { mutex.synchronize { gate.pop } }
Thread.pass until mutex.locked?
trap("USR1") { throw :out, :thrown }
result = catch(:out) do
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("USR1", Process.pid)
    sleep
  end
  mutex.lock
  p mutex.owned?
end
p result
p mutex.locked?
gate << :open
holder.join
p mutex.try_lock
