# With a block, disable pauses the TracePoint and returns the block's value.
# rules: tracepoint.disable-block
# requires: TracePoint
def work(n) = n
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :work
end
trace.enable
work(1)
p(trace.disable { [work(2), trace.enabled?] })
work(3)
trace.disable
