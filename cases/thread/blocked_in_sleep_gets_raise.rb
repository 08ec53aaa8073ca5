# Thread#raise ends sleep.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread sleep
# generator: blocked.py
thread = Thread.new do
  sleep
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
