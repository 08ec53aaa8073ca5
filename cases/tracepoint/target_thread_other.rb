# target_thread limits events to the given thread.
# rules: tracepoint.target-thread
# requires: TracePoint Thread Queue
def work(who) = who
gate = Queue.new
worker = Thread.new { gate.pop; work(:worker) }
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :work
end
trace.enable(target_thread: worker)
work(:main)
gate << :go
worker.join
trace.disable
