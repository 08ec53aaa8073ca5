# With no Ruby frame the path is nil and the line is 0.
# rules: tracepoint.position
# requires: TracePoint Thread
trace = TracePoint.new(:c_call) do |tp|
  p [tp.event, tp.path, tp.lineno] if tp.method_id == :upcase
end
trace.enable
Thread.new("a", &:upcase).join
trace.disable
