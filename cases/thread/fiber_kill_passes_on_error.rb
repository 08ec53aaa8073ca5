# An error from a killed fiber's ensure reaches the killer.
# rules: thread.fiber-kill
# requires: Fiber Fiber#kill
# editions: 3.3+
fiber = Fiber.new do
  Fiber.yield
ensure
  raise "from ensure"
end
fiber.resume
begin
  fiber.kill
rescue => e
  puts e.message
end
