# A masked exception does not end IO.select.
# rules: thread.interrupts-blocking thread.mask-never
# requires: Thread IO.pipe IO.select
# generator: blocked.py
reader, writer = IO.pipe
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :never) do
    p IO.select([reader])[0] == [reader]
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
writer.puts "line"
p thread.value
