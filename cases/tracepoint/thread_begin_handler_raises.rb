# An exception at thread_begin ends the thread before its block starts.
# rules: tracepoint.handler-leaves tracepoint.thread-events
# requires: TracePoint Thread
Thread.report_on_exception = false
trace = TracePoint.trace(:thread_begin) { raise IndexError }
begin
  Thread.new { puts "never" }.join
rescue IndexError => e
  p e.class
end
trace.disable
