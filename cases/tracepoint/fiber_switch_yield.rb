# Every resume and every yield is one switch.
# rules: tracepoint.fiber-switch
# requires: TracePoint Fiber
fiber = Fiber.new { Fiber.yield; Fiber.yield }
trace = TracePoint.new(:fiber_switch) { puts Fiber.current == fiber ? "now in fiber" : "now in main" }
trace.enable do
  fiber.resume
  puts "between"
  fiber.resume
end
