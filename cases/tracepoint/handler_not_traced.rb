# What a handler calls fires no events, for any TracePoint.
# rules: tracepoint.no-reentry
# requires: TracePoint
def helper; end
def work; end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.method_id] if %i[work helper].include?(tp.method_id)
end
busy = TracePoint.new(:call) { |tp| helper if tp.method_id == :work }
trace.enable { busy.enable { work } }
