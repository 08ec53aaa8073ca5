# Thread#raise ends Thread#value.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread Queue
# generator: blocked.py
gate = Queue.new
other = Thread.new { gate.pop }
thread = Thread.new do
  p other.value
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
gate << :later
p other.value
