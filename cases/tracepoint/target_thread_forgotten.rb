# The thread is forgotten at disable.
# rules: tracepoint.target-thread
# requires: TracePoint Thread
def work; end
trace = TracePoint.new(:call) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable(target_thread: Thread.current)
trace.disable
trace.enable
Thread.new { work }.join
trace.disable
