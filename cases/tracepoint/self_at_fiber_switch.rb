# At a fiber switch, self is the thread, whether the fiber that gets control is new or has frames.
# rules: tracepoint.self tracepoint.fiber-switch
# requires: TracePoint Fiber Thread
fiber = Fiber.new { Fiber.yield }
trace = TracePoint.new(:fiber_switch) { |point| p point.self.equal?(Thread.current) }
trace.enable do
  fiber.resume
  fiber.resume
end
