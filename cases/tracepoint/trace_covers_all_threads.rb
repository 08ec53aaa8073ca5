# TracePoint.trace sees other threads.
# rules: tracepoint.trace
# requires: TracePoint Thread
def work; end
trace = TracePoint.trace(:call) { |tp| p Thread.current == Thread.main if tp.method_id == :work }
Thread.new { work }.join
trace.disable
