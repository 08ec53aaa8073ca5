# The end of the program ends Process.wait in another thread.
# rules: thread.interrupts-blocking thread.shutdown-kill
# requires: Thread IO.pipe fork Process.wait
# generator: blocked.py
reader, writer = IO.pipe
child = fork { writer.close; reader.read; exit!(7) }
thread = Thread.new do
  p Process.wait2(child)[1].exitstatus
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
puts "main ends"
