# A TracePoint that was off stays off, even if the block enables it.
# rules: tracepoint.disable-block
# requires: TracePoint
trace = TracePoint.new(:call) {}
trace.disable { trace.enable }
p trace.enabled?
