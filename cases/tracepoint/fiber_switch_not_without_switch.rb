# Making a fiber, failing to resume one and switching threads fire nothing.
# rules: tracepoint.fiber-switch
# requires: TracePoint Thread Fiber
dead = Fiber.new {}
dead.resume
trace = TracePoint.new(:fiber_switch) do |tp|
  p tp.event
end
trace.enable
Fiber.new {}
begin
  dead.resume
rescue FiberError => e
  p e.class
end
Thread.new { puts "thread" }.join
trace.disable
