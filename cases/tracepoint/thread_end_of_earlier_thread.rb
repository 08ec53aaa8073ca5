# A thread that began untraced fires thread_end.
# rules: tracepoint.thread-events tracepoint.running-frames
# requires: TracePoint Thread Queue
gate = Queue.new
worker = Thread.new { gate.pop }
Thread.pass until worker.stop?
trace = TracePoint.new(:thread_begin, :thread_end) do |tp|
  p tp.event
end
trace.enable
gate << :go
worker.join
trace.disable
