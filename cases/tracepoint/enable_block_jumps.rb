# break and throw from the block switch the TracePoint off.
# rules: tracepoint.enable-block
# requires: TracePoint catch
trace = TracePoint.new(:call) {}
p(trace.enable { break :broken }, trace.enabled?)
p(catch(:out) { trace.enable { throw :out, :thrown } }, trace.enabled?)
