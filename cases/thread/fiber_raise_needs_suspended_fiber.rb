# Unborn and dead fibers cannot be raised in.
# rules: thread.fiber-raise
# requires: Fiber fiber_raise
fiber = Fiber.new { puts "ran" }
2.times do
  fiber.raise("x")
rescue FiberError => e
  p e.class
  fiber.resume if fiber.alive?
end
