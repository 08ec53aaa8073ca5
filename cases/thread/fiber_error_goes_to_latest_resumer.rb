# The error goes to the last fiber that resumed, not the first.
# rules: thread.fiber-end
# requires: Fiber
fiber = Fiber.new { Fiber.yield; raise "late" }
fiber.resume
result = Fiber.new do
  fiber.resume
rescue => e
  "second resumer got #{e.message}"
end.resume
puts result
