# Thread#kill ends a read from a pipe.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread IO.pipe
# generator: blocked.py
reader, writer = IO.pipe
thread = Thread.new do
  p reader.gets
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
writer.puts "later"
p reader.gets
