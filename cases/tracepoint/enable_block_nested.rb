# The block form inside the same TracePoint's block form.
# rules: tracepoint.enable-block-thread
# requires: TracePoint
trace = TracePoint.new(:call) {}
trace.enable do
  begin
    trace.enable { puts "inner block" }
  rescue ArgumentError => e
    p e.class
  end
end
p trace.enabled?
