# After a signal handler that returns, the thread waits again in Process.wait.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread IO.pipe fork Process.wait Process.kill trap
# generator: blocked.py
reader, writer = IO.pipe
child = fork { writer.close; reader.read; exit!(7) }
handled = false
trap("USR1") { handled = true }
Thread.new do
  Thread.pass until Thread.main.stop?
  Process.kill("USR1", Process.pid)
  Thread.pass until handled
  Thread.pass until Thread.main.stop?
  puts "releasing"
  writer.close
end
p Process.wait2(child)[1].exitstatus
puts "wait finished"
