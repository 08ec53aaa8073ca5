# The ensure clause of a suspended fiber never runs.
# rules: termination.fibers-abandoned
# requires: Fiber
$fiber = Fiber.new do
  Fiber.yield
ensure
  puts "never"
end
$fiber.resume
puts "last line"
