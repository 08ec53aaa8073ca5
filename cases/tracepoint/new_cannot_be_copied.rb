# A TracePoint cannot be allocated or copied.
# rules: tracepoint.no-allocator
# requires: TracePoint
trace = TracePoint.new(:call) {}
begin
  TracePoint.allocate
rescue TypeError => e
  p e.class
end
begin
  trace.dup
rescue TypeError => e
  p e.class
end
