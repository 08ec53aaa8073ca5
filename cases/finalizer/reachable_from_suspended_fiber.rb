# Held by a local of a suspended fiber.
# rules: finalizer.not-while-reachable
# requires: Fiber ObjectSpace.define_finalizer
FINALIZER = proc { $finalized = true }
fiber = Fiber.new do
  ObjectSpace.define_finalizer(object = Object.new, FINALIZER)
  Fiber.yield
  object.class
end
fiber.resume
GC.start
p $finalized, fiber.resume
