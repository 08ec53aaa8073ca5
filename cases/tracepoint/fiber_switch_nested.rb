# The handler runs in the fiber that receives control.
# rules: tracepoint.fiber-switch
# requires: TracePoint Fiber
labels = { Fiber.current => "main" }
inner = Fiber.new {}
outer = Fiber.new { inner.resume }
labels[inner] = "inner"
labels[outer] = "outer"
TracePoint.new(:fiber_switch) { puts labels[Fiber.current] }.enable { outer.resume }
