# The block gets no arguments, and its value is returned.
# rules: tracepoint.enable-block
# requires: TracePoint
trace = TracePoint.new(:call) {}
p(trace.enable { |*arguments| [arguments, trace.enabled?] })
