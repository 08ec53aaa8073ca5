# return_value is the object that the caller gets, so a change to it is seen.
# rules: tracepoint.return-value
# requires: TracePoint
def work = [1]
trace = TracePoint.new(:return) { |tp| tp.return_value << 2 if tp.method_id == :work }
p(trace.enable { work })
