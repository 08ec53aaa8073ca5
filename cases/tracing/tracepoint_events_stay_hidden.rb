# Events that a TracePoint has switched on do not leak to a tracer.
# rules: tracing.eight-events
# requires: set_trace_func TracePoint Fiber
blocks = 0
seen = []
trace = TracePoint.new(:b_call, :b_return, :fiber_switch) { blocks += 1 }
trace.enable
set_trace_func proc { |event| seen << event }
Fiber.new { [1].each { |n| n } }.resume
set_trace_func nil
trace.disable
p blocks > 0, seen - %w[line call return c-call c-return]
