# The last resume returns the block's value, and the next one raises.
# rules: thread.fiber-end
# requires: Fiber
fiber = Fiber.new { Fiber.yield 1; 2 }
p fiber.resume, fiber.resume, fiber.alive?
begin
  fiber.resume
rescue FiberError => e
  p e.class
end
