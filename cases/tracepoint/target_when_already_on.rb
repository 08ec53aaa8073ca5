# A TracePoint that is on cannot take a target, and stays as it was.
# rules: tracepoint.target-errors
# requires: TracePoint
def watched; end
def other; end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.method_id] if tp.method_id == :other
end
trace.enable
begin
  trace.enable(target: method(:watched))
rescue ArgumentError => e
  p e.class
end
other
trace.disable
