# A targeted TracePoint cannot be enabled again, with a target or without.
# rules: tracepoint.target-errors
# requires: TracePoint
def watched; end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.method_id]
end
trace.enable(target: method(:watched))
begin
  trace.enable(target: method(:watched))
rescue ArgumentError => e
  p e.class
end
begin
  trace.enable
rescue ArgumentError => e
  p e.class
end
watched
trace.disable
