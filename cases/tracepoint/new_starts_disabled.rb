# A new TracePoint reports nothing until it is enabled.
# rules: tracepoint.new
# requires: TracePoint
def work; end
trace = TracePoint.new(:call) do |tp|
  p tp.event if tp.method_id == :work
end
p trace.enabled?
work
trace.enable
work
trace.disable
