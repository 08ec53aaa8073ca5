# A name that is no Symbol and has no to_sym is refused.
# rules: tracepoint.event-names
# requires: TracePoint
begin
  TracePoint.new(1) {}
rescue TypeError => e
  p e.class
end
begin
  TracePoint.new([:call]) {}
rescue TypeError => e
  p e.class
end
