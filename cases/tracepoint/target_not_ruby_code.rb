# Native methods, Symbol procs and other objects are refused.
# rules: tracepoint.target-errors
# requires: TracePoint
trace = TracePoint.new(:call) {}
["a".method(:upcase), :upcase.to_proc, :puts, String].each do |target|
  begin
    trace.enable(target: target)
  rescue ArgumentError => e
    p e.class
  end
end
p trace.enabled?
