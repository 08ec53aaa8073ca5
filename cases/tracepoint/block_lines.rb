# b_call reports the block's first line, and b_return its last.
# rules: tracepoint.block-events tracepoint.position
# requires: TracePoint
def work
  [1].each do |n|
    puts n
  end
end
trace = TracePoint.new(:b_call, :b_return) do |tp|
  p [tp.event, tp.lineno] if tp.method_id == :work
end
trace.enable { work }
