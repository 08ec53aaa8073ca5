# Only a fiber's own thread can kill it.
# rules: thread.fiber-kill
# requires: Thread Fiber error_global Fiber#kill
# editions: 3.3+
fiber = Fiber.new { Fiber.yield }
fiber.resume
p Thread.new { fiber.kill rescue $!.class }.value
