# A TracePoint that is on for all threads and then given one is wholly off after disable.
# rules: tracepoint.target-thread tracepoint.disable
# requires: TracePoint Thread
def work; end
trace = TracePoint.new(:call) { |tp| p tp.method_id if tp.method_id == :work }
trace.enable
trace.enable(target_thread: Thread.current)
trace.disable
work
p trace.enabled?
