# Anything but a Thread is refused.
# rules: tracepoint.target-thread
# requires: TracePoint
trace = TracePoint.new(:call) {}
begin
  trace.enable(target_thread: "main")
rescue TypeError => e
  p e.class
end
p trace.enabled?
