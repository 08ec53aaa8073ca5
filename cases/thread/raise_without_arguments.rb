# With no arguments the target gets a RuntimeError.
# rules: thread.raise
# requires: Thread sleep
thread = Thread.new do
  sleep
rescue Exception => e
  e.class
end
Thread.pass until thread.stop?
thread.raise
p thread.value
