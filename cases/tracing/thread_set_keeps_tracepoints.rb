# Clearing a thread's tracers leaves a TracePoint aimed at that thread.
# rules: tracing.thread-set-trace-func
# requires: TracePoint Thread Thread#set_trace_func
def work; end
trace = TracePoint.new(:call) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable(target_thread: Thread.current)
Thread.current.set_trace_func nil
work
trace.disable
