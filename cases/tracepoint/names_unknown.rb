# An unknown name is refused, and so is the spelling that set_trace_func uses.
# rules: tracepoint.event-names
# requires: TracePoint
begin
  TracePoint.new(:call, :jump) {}
rescue ArgumentError => e
  p e.class, e.message
end
begin
  TracePoint.new(:"c-call") {}
rescue ArgumentError => e
  p e.class, e.message
end
