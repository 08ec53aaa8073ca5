# The target rescues the very object, and goes on.
# rules: thread.raise
# requires: Thread sleep
error = IOError.new
thread = Thread.new do
  sleep
rescue IOError => e
  e.equal?(error)
end
Thread.pass until thread.stop?
thread.raise(error)
p thread.value
