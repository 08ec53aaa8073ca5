# thread_begin and thread_end bracket the thread's block.
# rules: tracepoint.thread-events
# requires: TracePoint Thread
trace = TracePoint.new(:thread_begin, :thread_end) do |tp|
  p tp.event
end
trace.enable
Thread.new { puts "body" }.join
trace.disable
