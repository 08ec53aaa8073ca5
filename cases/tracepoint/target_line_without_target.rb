# target_line needs a target.
# rules: tracepoint.target-line-errors
# requires: TracePoint
trace = TracePoint.new(:line) {}
begin
  trace.enable(target_line: 1)
rescue ArgumentError => e
  p e.class, e.message
end
p trace.enabled?
