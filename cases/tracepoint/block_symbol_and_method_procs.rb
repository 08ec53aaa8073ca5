# Procs made from a Symbol or a Method have no block, so they fire no b_call.
# rules: tracepoint.block-events
# requires: TracePoint
def double(n) = n * 2
trace = TracePoint.new(:b_call, :b_return, :call) do |tp|
  p [tp.event, tp.method_id] if tp.path == __FILE__
end
trace.enable
[1].each(&:itself)
[1].each(&method(:double))
trace.disable
