# TracePoint.new and TracePoint.trace refuse to work without a block.
# rules: tracepoint.new
# requires: TracePoint
begin
  TracePoint.new(:call)
rescue ArgumentError => e
  p e.class
end
begin
  TracePoint.trace(:call)
rescue ArgumentError => e
  p e.class
end
