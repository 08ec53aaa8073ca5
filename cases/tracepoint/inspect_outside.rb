# Outside a handler, inspect tells whether the TracePoint is on.
# rules: tracepoint.inspect
# requires: TracePoint
trace = TracePoint.new(:class) {}
p trace
trace.enable { p trace }
