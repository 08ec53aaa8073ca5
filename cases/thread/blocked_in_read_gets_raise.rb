# Thread#raise ends a read from a pipe.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread IO.pipe
# generator: blocked.py
reader, writer = IO.pipe
thread = Thread.new do
  p reader.gets
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
writer.puts "later"
p reader.gets
