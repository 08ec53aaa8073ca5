# enable takes keywords only.
# rules: tracepoint.enable
# requires: TracePoint
trace = TracePoint.new(:call) {}
begin
  trace.enable(method(:puts))
rescue ArgumentError => error
  puts error.message
end
p trace.enabled?
