# After a signal handler that returns, the thread waits again in Thread#value.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Queue Process.kill trap
# generator: blocked.py
gate = Queue.new
other = Thread.new { gate.pop }
handled = false
trap("USR1") { handled = true }
Thread.new do
  Thread.pass until Thread.main.stop?
  Process.kill("USR1", Process.pid)
  Thread.pass until handled
  Thread.pass until Thread.main.stop?
  puts "releasing"
  gate << :finished
end
p other.value
puts "wait finished"
