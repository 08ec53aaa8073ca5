# TracePoint.trace returns an enabled TracePoint.
# rules: tracepoint.trace
# requires: TracePoint
def work; end
trace = TracePoint.trace(:call) { |tp| p tp.event if tp.method_id == :work }
p trace.class, trace.enabled?
work
trace.disable
work
