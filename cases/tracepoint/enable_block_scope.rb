# With a block, the TracePoint is on for the block alone.
# rules: tracepoint.enable-block
# requires: TracePoint
def work(n) = n
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :work
end
work(1)
trace.enable { work(2) }
work(3)
p trace.enabled?
