# Each process continues its own copy of a fiber.
# rules: fork.fibers
# requires: Fiber fork Process.wait
fiber = Fiber.new { 3.times { |i| Fiber.yield i } }
fiber.resume
Process.wait(fork { p [fiber.resume, fiber.resume] })
p fiber.resume
