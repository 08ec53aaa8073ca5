# A fiber fires no thread events, and neither does the end of the main thread.
# rules: tracepoint.thread-events
# requires: TracePoint Fiber
trace = TracePoint.new(:thread_begin, :thread_end) do |tp|
  p tp.event
end
trace.enable
Fiber.new { puts "fiber" }.resume
