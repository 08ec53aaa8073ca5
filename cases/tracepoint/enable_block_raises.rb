# An exception from the block switches the TracePoint off.
# rules: tracepoint.enable-block
# requires: TracePoint
def work; end
trace = TracePoint.new(:call) do |tp|
  p tp.event if tp.method_id == :work
end
begin
  trace.enable { work; raise IndexError }
rescue IndexError => e
  p e.class
end
work
p trace.enabled?
