# A name given twice fires once.
# rules: tracepoint.event-names
# requires: TracePoint
def work; end
trace = TracePoint.new(:call, :call) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable { work }
