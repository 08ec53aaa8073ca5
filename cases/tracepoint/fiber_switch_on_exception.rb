# An exception that ends a fiber switches back before it is raised in the resumer.
# rules: tracepoint.fiber-switch
# requires: TracePoint Fiber
fiber = Fiber.new { raise IndexError }
trace = TracePoint.trace(:fiber_switch, :raise) { |tp| p [tp.event, Fiber.current == fiber] }
begin
  fiber.resume
rescue IndexError => e
  p e.class
end
trace.disable
