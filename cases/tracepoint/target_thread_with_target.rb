# A target and a thread narrow the events together.
# rules: tracepoint.target-thread tracepoint.target
# requires: TracePoint Thread
def work(who) = who
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value]
end
trace.enable(target: method(:work), target_thread: Thread.current)
Thread.new { work(:other) }.join
work(:main)
trace.disable
