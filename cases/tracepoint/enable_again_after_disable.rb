# A TracePoint can be used again.
# rules: tracepoint.enable tracepoint.disable
# requires: TracePoint
def work(n) = n
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :work
end
4.times do |n|
  n.even? ? trace.enable : trace.disable
  work(n)
end
