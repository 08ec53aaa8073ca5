# An unknown keyword is refused and the TracePoint stays off.
# rules: tracepoint.enable
# requires: TracePoint Thread
trace = TracePoint.new(:call) {}
begin
  trace.enable(thread: Thread.current)
rescue ArgumentError => e
  p e.class
end
p trace.enabled?
