# target_thread: nil makes the block form cover every thread.
# rules: tracepoint.enable-block-thread
# requires: TracePoint Thread
def work; end
trace = TracePoint.new(:call) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable(target_thread: nil) { Thread.new { work }.join }
