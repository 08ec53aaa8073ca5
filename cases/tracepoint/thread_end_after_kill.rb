# A thread that is killed.
# rules: tracepoint.thread-end-abnormal
# requires: TracePoint Thread Queue
trace = TracePoint.new(:thread_begin, :thread_end) do |tp|
  p tp.event
end
started = Queue.new
trace.enable
worker = Thread.new do
  started << true
  sleep
ensure
  puts "ensure"
end
started.pop
worker.kill.join
trace.disable
