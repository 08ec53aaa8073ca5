# After a signal handler that returns, the thread waits again in Queue#pop.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Queue Process.kill trap
# generator: blocked.py
queue = Queue.new
handled = false
trap("USR1") { handled = true }
Thread.new do
  Thread.pass until Thread.main.stop?
  Process.kill("USR1", Process.pid)
  Thread.pass until handled
  Thread.pass until Thread.main.stop?
  puts "releasing"
  queue << :item
end
p queue.pop
puts "wait finished"
