# The end of the program ends a read from a pipe in another thread.
# rules: thread.interrupts-blocking thread.shutdown-kill
# requires: Thread IO.pipe
# generator: blocked.py
reader, writer = IO.pipe
thread = Thread.new do
  p reader.gets
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
puts "main ends"
