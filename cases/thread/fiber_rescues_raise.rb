# A fiber can rescue the exception and yield again.
# rules: thread.fiber-raise
# requires: Fiber fiber_raise
fiber = Fiber.new do
  Fiber.yield
rescue => e
  Fiber.yield "rescued #{e.message}"
end
fiber.resume
p fiber.raise("x"), fiber.alive?
