# A killed fiber runs ensure and no rescue, and the killer goes on.
# rules: thread.fiber-kill
# requires: Fiber Fiber#kill
# editions: 3.3+
fiber = Fiber.new do
  Fiber.yield
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
fiber.resume
p fiber.kill == fiber, fiber.alive?
