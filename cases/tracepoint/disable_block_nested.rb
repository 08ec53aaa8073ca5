# Only the outermost pause resumes the TracePoint.
# rules: tracepoint.disable-block
# requires: TracePoint
trace = TracePoint.trace(:call) {}
trace.disable do
  trace.disable {}
  p trace.enabled?
end
p trace.disable
