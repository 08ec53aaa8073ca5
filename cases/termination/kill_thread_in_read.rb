# A thread that is blocked in a read is killed.
# rules: termination.threads-killed
# requires: Thread IO.pipe
reader, writer = IO.pipe
thread = Thread.new do
  reader.read(1)
ensure
  p writer.closed?
end
Thread.pass until thread.stop?
