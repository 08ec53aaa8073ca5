# The thread's events lie outside those of its block.
# rules: tracepoint.thread-events tracepoint.block-events
# requires: TracePoint Thread
trace = TracePoint.trace(:thread_begin, :thread_end, :b_call, :b_return) do |tp|
  p tp.event unless Thread.current == Thread.main
end
Thread.new {}.join
trace.disable
