# A masked exception does not end Process.wait.
# rules: thread.interrupts-blocking thread.mask-never
# requires: Thread IO.pipe fork Process.wait
# generator: blocked.py
reader, writer = IO.pipe
child = fork { writer.close; reader.read; exit!(7) }
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :never) do
    p Process.wait2(child)[1].exitstatus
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
writer.close
p thread.value
