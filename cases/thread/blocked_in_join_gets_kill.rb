# Thread#kill ends Thread#value.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread Queue
# generator: blocked.py
gate = Queue.new
other = Thread.new { gate.pop }
thread = Thread.new do
  p other.value
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
gate << :later
p other.value
