# A target that can fire none of the events is refused.
# rules: tracepoint.target-events
# requires: TracePoint
def watched; end
begin
  TracePoint.new(:b_call) {}.enable(target: method(:watched))
rescue ArgumentError => e
  p e.class, e.message
end
begin
  TracePoint.new(:c_call) {}.enable(target: method(:watched))
rescue ArgumentError => e
  p e.class, e.message
end
begin
  TracePoint.new(:call) {}.enable(target: proc {})
rescue ArgumentError => e
  p e.class, e.message
end
