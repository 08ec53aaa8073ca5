# A thread started by another fires its own pair.
# rules: tracepoint.thread-events
# requires: TracePoint Thread
trace = TracePoint.new(:thread_begin, :thread_end) do |tp|
  p tp.event
end
trace.enable
Thread.new { Thread.new { puts "inner" }.join }.join
trace.disable
