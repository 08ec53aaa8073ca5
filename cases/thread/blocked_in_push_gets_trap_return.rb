# After a signal handler that returns, the thread waits again in SizedQueue#push.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread SizedQueue Process.kill trap
# generator: blocked.py
queue = SizedQueue.new(1)
queue << :first
handled = false
trap("USR1") { handled = true }
Thread.new do
  Thread.pass until Thread.main.stop?
  Process.kill("USR1", Process.pid)
  Thread.pass until handled
  Thread.pass until Thread.main.stop?
  puts "releasing"
  queue.pop
end
queue.push(:second)
puts "wait finished"
