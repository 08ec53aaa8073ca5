# At the start of a thread there is no frame, so there is no binding.
# rules: tracepoint.binding tracepoint.thread-events
# requires: TracePoint Thread
trace = TracePoint.new(:thread_begin) { |tp| p tp.binding }
trace.enable
Thread.new {}.join
trace.disable
