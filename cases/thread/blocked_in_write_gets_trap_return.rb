# After a signal handler that returns, the thread waits again in a write to a full pipe.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread IO.pipe Process.kill trap
# generator: blocked.py
reader, writer = IO.pipe
handled = false
trap("USR1") { handled = true }
Thread.new do
  Thread.pass until Thread.main.stop?
  Process.kill("USR1", Process.pid)
  Thread.pass until handled
  Thread.pass until Thread.main.stop?
  puts "releasing"
  reader.read
end
writer.write("x" * 300_000)
writer.close
puts "wait finished"
