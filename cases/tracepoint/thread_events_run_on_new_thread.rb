# Both events run on the new thread, which is their self.
# rules: tracepoint.thread-events tracepoint.self
# requires: TracePoint Thread
trace = TracePoint.trace(:thread_begin, :thread_end) do |tp|
  p [tp.event, tp.self == Thread.current, tp.self == Thread.main]
end
Thread.new {}.join
trace.disable
