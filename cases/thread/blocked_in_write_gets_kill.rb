# Thread#kill ends a write to a full pipe.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread IO.pipe
# generator: blocked.py
reader, writer = IO.pipe
thread = Thread.new do
  writer.write("x" * 300_000)
  writer.close
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
writer.close
p reader.read.size < 300_000
