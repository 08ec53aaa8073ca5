# An unrescued exception runs the fiber's ensure and returns to the caller.
# rules: thread.fiber-raise
# requires: Fiber fiber_raise
fiber = Fiber.new do
  Fiber.yield
ensure
  puts "ensure"
end
fiber.resume
begin
  fiber.raise(IOError)
rescue IOError
  p fiber.alive?
end
