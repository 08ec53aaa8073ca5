# A thread variable set at thread_begin is there when the block starts.
# rules: tracepoint.thread-events
# requires: TracePoint Thread
trace = TracePoint.trace(:thread_begin) { Thread.current[:label] = :prepared }
p Thread.new { Thread.current[:label] }.value
trace.disable
