# Entering a fiber and coming back at its end are two switches.
# rules: tracepoint.fiber-switch
# requires: TracePoint Fiber
fiber = Fiber.new { puts "body" }
trace = TracePoint.new(:fiber_switch) { puts Fiber.current == fiber ? "now in fiber" : "now in main" }
trace.enable { fiber.resume }
