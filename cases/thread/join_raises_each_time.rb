# Every join raises the thread's own exception object.
# rules: thread.uncaught-error
# requires: Thread
error = RuntimeError.new("x")
thread = Thread.new { raise error }
[:join, :value, :join].each do |name|
  thread.send(name)
rescue => e
  p e.equal?(error)
end
