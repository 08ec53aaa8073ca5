# Another thread cannot resume a fiber, and its attempt does no harm.
# rules: thread.fiber-boundary
# requires: Thread Fiber error_global
fiber = Fiber.new { :ran }
p Thread.new { fiber.resume rescue $!.class }.value
p fiber.resume
