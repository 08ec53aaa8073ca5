# Thread#raise ends IO.select.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread IO.pipe IO.select
# generator: blocked.py
reader, writer = IO.pipe
thread = Thread.new do
  p IO.select([reader])[0] == [reader]
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
writer.puts "later"
p IO.select([reader])[0] == [reader]
