# Thread#raise ends a loop that calls nothing.
# rules: thread.interrupts-blocking thread.raise
# requires: Thread
# generator: blocked.py
spinning = false
thread = Thread.new do
  spinning = true
  nil while spinning
rescue => error
  error.message
end
Thread.pass until spinning
thread.raise "interrupted"
p thread.value
