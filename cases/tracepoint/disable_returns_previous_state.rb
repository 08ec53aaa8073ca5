# disable returns whether the TracePoint was on.
# rules: tracepoint.disable
# requires: TracePoint
trace = TracePoint.new(:call) {}
p trace.disable
trace.enable
p trace.disable, trace.disable, trace.enabled?
