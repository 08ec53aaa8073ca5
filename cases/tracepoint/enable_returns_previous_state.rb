# enable returns whether the TracePoint was already on.
# rules: tracepoint.enable
# requires: TracePoint
trace = TracePoint.new(:call) {}
p trace.enable, trace.enabled?, trace.enable
trace.disable
