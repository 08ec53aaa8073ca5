# The end of the program ends a write to a full pipe in another thread.
# rules: thread.interrupts-blocking thread.shutdown-kill
# requires: Thread IO.pipe
# generator: blocked.py
reader, writer = IO.pipe
thread = Thread.new do
  writer.write("x" * 300_000)
  writer.close
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
puts "main ends"
