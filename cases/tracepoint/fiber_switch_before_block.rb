# The switch comes before the b_call of the fiber's block, and the switch back after its b_return.
# rules: tracepoint.fiber-switch tracepoint.block-events
# requires: TracePoint Fiber
fiber = Fiber.new { puts "body" }
trace = TracePoint.new(:fiber_switch, :b_call, :b_return) do |tp|
  p tp.event
end
trace.enable
fiber.resume
trace.disable
