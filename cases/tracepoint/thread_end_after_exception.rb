# A thread that dies of an exception.
# rules: tracepoint.thread-end-abnormal
# requires: TracePoint Thread
Thread.report_on_exception = false
trace = TracePoint.new(:thread_begin, :thread_end) do |tp|
  p tp.event
end
trace.enable
begin
  Thread.new { raise IndexError }.join
rescue IndexError => e
  p e.class
end
trace.disable
