# After a signal handler that returns, the thread waits again in Mutex#lock.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Mutex Queue Process.kill trap
# generator: blocked.py
mutex = Mutex.new
gate = Queue.new
holder = Thread.new { mutex.synchronize { gate.pop } }
Thread.pass until mutex.locked?
handled = false
trap("USR1") { handled = true }
Thread.new do
  Thread.pass until Thread.main.stop?
  Process.kill("USR1", Process.pid)
  Thread.pass until handled
  Thread.pass until Thread.main.stop?
  puts "releasing"
  gate << :open
end
mutex.lock
p mutex.owned?
puts "wait finished"
