# transfer is a switch.
# rules: tracepoint.fiber-switch
# requires: TracePoint Fiber
main = Fiber.current
fiber = Fiber.new { main.transfer }
trace = TracePoint.new(:fiber_switch) { puts Fiber.current == fiber ? "now in fiber" : "now in main" }
trace.enable { fiber.transfer }
