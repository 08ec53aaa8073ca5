# Thread#raise ends a write to a full pipe.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread IO.pipe
# generator: blocked.py
reader, writer = IO.pipe
thread = Thread.new do
  writer.write("x" * 300_000)
  writer.close
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
writer.close
p reader.read.size < 300_000
