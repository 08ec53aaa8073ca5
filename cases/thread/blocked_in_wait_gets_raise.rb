# Thread#raise ends Process.wait.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread IO.pipe fork Process.wait
# generator: blocked.py
reader, writer = IO.pipe
child = fork { writer.close; reader.read; exit!(7) }
thread = Thread.new do
  p Process.wait2(child)[1].exitstatus
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
writer.close
p Process.wait2(child)[1].exitstatus
