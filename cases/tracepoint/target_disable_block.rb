# A targeted TracePoint cannot be paused with a block.
# rules: tracepoint.target-errors
# requires: TracePoint
def watched; end
trace = TracePoint.new(:call) {}
trace.enable(target: method(:watched))
begin
  trace.disable { puts "never" }
rescue ArgumentError => e
  p e.class
end
p trace.disable
