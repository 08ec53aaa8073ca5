# A fiber_switch hook resumes a fiber of its own making each time that it runs.
# rules: tracing.fiber-made-in-tracer tracepoint.fiber-switch
# requires: TracePoint Fiber
runs = 0
trace = TracePoint.new(:fiber_switch) { runs += Fiber.new { 1 }.resume }
trace.enable { Fiber.new {}.resume }
p runs
