# A TracePoint that was on before the block is on after it.
# rules: tracepoint.enable-block
# requires: TracePoint
trace = TracePoint.new(:call) {}
trace.enable
trace.enable { puts "block" }
p trace.enabled?
trace.disable
