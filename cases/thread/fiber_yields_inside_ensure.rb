# A fiber can pause in an ensure clause, and its error goes on afterwards.
# rules: thread.fiber-end
# requires: Fiber
fiber = Fiber.new do
  raise "in flight"
ensure
  Fiber.yield :paused
end
p fiber.resume
begin
  fiber.resume
rescue => e
  puts e.message
end
