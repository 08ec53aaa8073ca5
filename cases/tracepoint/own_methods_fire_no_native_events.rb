# The methods of TracePoint itself fire no c_call or c_return.
# rules: tracepoint.own-methods
# requires: TracePoint
seen = []
trace = TracePoint.new(:c_call, :c_return) { |tp| seen << tp.method_id }
trace.enable
trace.enabled?
trace.disable
p seen
