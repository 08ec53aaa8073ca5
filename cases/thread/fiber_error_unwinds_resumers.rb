# An error passes through each resuming fiber in turn.
# rules: thread.fiber-end
# requires: Fiber
inner = Fiber.new { raise "deep" }
outer = Fiber.new do
  inner.resume
ensure
  puts "outer ensure"
end
begin
  outer.resume
rescue => e
  p [e.message, inner.alive?, outer.alive?]
end
