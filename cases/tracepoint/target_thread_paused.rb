# A pause keeps the thread.
# rules: tracepoint.target-thread tracepoint.disable-block
# requires: TracePoint Thread
def work(who) = who
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :work
end
trace.enable(target_thread: Thread.current)
trace.disable {}
Thread.new { work(:other) }.join
work(:main)
trace.disable
