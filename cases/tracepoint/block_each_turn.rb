# b_call and b_return bracket every turn of a block.
# rules: tracepoint.block-events
# requires: TracePoint
def work = [1, 2].each { |n| puts n }
trace = TracePoint.new(:b_call, :b_return) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable { work }
