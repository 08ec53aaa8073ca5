# The end of the program ends IO.select in another thread.
# rules: thread.interrupts-blocking thread.shutdown-kill
# requires: Thread IO.pipe IO.select
# generator: blocked.py
reader, writer = IO.pipe
thread = Thread.new do
  p IO.select([reader])[0] == [reader]
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
puts "main ends"
