# A second thread is refused while the first is set.
# rules: tracepoint.target-thread
# requires: TracePoint Thread
trace = TracePoint.new(:call) {}
other = Thread.new {}.join
trace.enable(target_thread: Thread.current)
begin
  trace.enable(target_thread: other)
rescue ArgumentError => e
  p e.class
end
trace.disable
