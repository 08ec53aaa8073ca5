# After a signal handler that returns, the thread waits again in sleep.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread sleep Process.kill trap
# generator: blocked.py
handled = false
trap("USR1") { handled = true }
Thread.new do
  Thread.pass until Thread.main.stop?
  Process.kill("USR1", Process.pid)
  Thread.pass until handled
  Thread.pass until Thread.main.stop?
  puts "releasing"
  Thread.main.wakeup
end
sleep
puts "wait finished"
