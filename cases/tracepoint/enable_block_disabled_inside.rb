# disable inside the block takes effect at once.
# rules: tracepoint.enable-block tracepoint.disable
# requires: TracePoint
def work(n) = n
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :work
end
trace.enable do
  work(1)
  trace.disable
  work(2)
end
p trace.enabled?
