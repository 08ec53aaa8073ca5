# The binding of c_call and c_return.
# rules: tracepoint.native-binding
# requires: TracePoint
def work(secret) = "a".upcase
trace = TracePoint.new(:c_call, :c_return) { |tp| p [tp.event, tp.binding&.local_variables] if tp.method_id == :upcase }
trace.enable { work(1) }
