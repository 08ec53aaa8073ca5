# Thread#raise ends a sleep with a limit.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread sleep
# generator: blocked.py
thread = Thread.new do
  sleep 1000
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
