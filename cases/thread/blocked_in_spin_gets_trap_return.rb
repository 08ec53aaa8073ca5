# After a signal handler that returns, the thread waits again in a loop that calls nothing.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Process.kill trap
# generator: blocked.py
spinning = false
handled = false
trap("USR1") { handled = true }
Thread.new do
  Thread.pass until spinning
  Process.kill("USR1", Process.pid)
  Thread.pass until handled
  Thread.pass until spinning
  puts "releasing"
  spinning = false
end
spinning = true
nil while spinning
puts "wait finished"
