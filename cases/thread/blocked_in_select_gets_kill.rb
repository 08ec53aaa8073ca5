# Thread#kill ends IO.select.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread IO.pipe IO.select
# generator: blocked.py
reader, writer = IO.pipe
thread = Thread.new do
  p IO.select([reader])[0] == [reader]
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
writer.puts "later"
p IO.select([reader])[0] == [reader]
