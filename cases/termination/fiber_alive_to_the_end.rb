# A finalizer at exit can still resume a fiber of the main thread.
# rules: termination.fibers-abandoned
# requires: Fiber ObjectSpace.define_finalizer
fiber = Fiber.new { Fiber.yield; :resumed }
fiber.resume
ObjectSpace.define_finalizer($kept = Object.new, proc { p fiber.alive?, fiber.resume })
