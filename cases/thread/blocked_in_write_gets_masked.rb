# A masked exception does not end a write to a full pipe.
# rules: thread.interrupts-blocking thread.mask-never
# requires: Thread IO.pipe
# generator: blocked.py
reader, writer = IO.pipe
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :never) do
    writer.write("x" * 300_000)
    writer.close
    puts "wait finished"
  end
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "deferred"
Thread.pass
Thread.pass until thread.stop?
puts "releasing"
reader.read
p thread.value
