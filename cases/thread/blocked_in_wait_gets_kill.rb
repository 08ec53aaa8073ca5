# Thread#kill ends Process.wait.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread IO.pipe fork Process.wait
# generator: blocked.py
reader, writer = IO.pipe
child = fork { writer.close; reader.read; exit!(7) }
thread = Thread.new do
  p Process.wait2(child)[1].exitstatus
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
writer.close
p Process.wait2(child)[1].exitstatus
