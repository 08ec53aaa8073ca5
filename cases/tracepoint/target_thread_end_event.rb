# Only the chosen thread's end is reported.
# rules: tracepoint.target-thread tracepoint.thread-events
# requires: TracePoint Thread Queue
gate = Queue.new
worker = Thread.new { gate.pop }
trace = TracePoint.new(:thread_end) { |tp| p tp.self == worker }
trace.enable(target_thread: worker)
Thread.new {}.join
gate << :go
worker.join
p trace.enabled?
trace.disable
