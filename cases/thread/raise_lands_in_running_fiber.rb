# The fiber that is running gets the exception, not the thread's root fiber.
# rules: thread.raise
# requires: Thread Fiber sleep
thread = Thread.new do
  Fiber.new do
    sleep
  rescue
    :fiber
  end.resume
rescue
  :root
end
Thread.pass until thread.stop?
thread.raise "x"
p thread.value
