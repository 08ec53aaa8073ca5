# Thread#raise ends Thread.stop.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread
# generator: blocked.py
thread = Thread.new do
  Thread.stop
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
