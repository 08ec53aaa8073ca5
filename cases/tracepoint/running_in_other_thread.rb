# Frames that wait in another thread report their remaining events.
# rules: tracepoint.running-frames
# requires: TracePoint Thread Queue
def wait_at(gate)
  [1].each { gate.pop }
  :released
end
gate = Queue.new
worker = Thread.new { wait_at(gate) }
Thread.pass until worker.stop?
trace = TracePoint.new(:call, :b_call, :b_return, :return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :wait_at
end
trace.enable
gate << :go
worker.join
trace.disable
