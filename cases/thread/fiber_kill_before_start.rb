# An unstarted fiber dies without running, and can be killed again.
# rules: thread.fiber-kill
# requires: Fiber Fiber#kill
# editions: 3.3+
fiber = Fiber.new { puts "never" }
2.times do
  fiber.kill
  p fiber.alive?
end
