# A finalizer may run a fiber.
# rules: finalizer.ordinary-code
# requires: Fiber ObjectSpace.define_finalizer
finalizer = proc do
  fiber = Fiber.new { Fiber.yield :one; :two }
  p fiber.resume, fiber.resume
end
ObjectSpace.define_finalizer($object = Object.new, finalizer)
