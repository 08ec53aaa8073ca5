# An exception from the block switches the TracePoint back on.
# rules: tracepoint.disable-block
# requires: TracePoint
def work; end
trace = TracePoint.new(:call) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable
begin
  trace.disable { work; raise IndexError }
rescue IndexError => e
  p e.class
end
work
trace.disable
