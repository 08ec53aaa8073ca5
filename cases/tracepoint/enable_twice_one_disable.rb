# One disable undoes any number of enables.
# rules: tracepoint.enable tracepoint.disable
# requires: TracePoint
def work; end
trace = TracePoint.new(:call) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable
trace.enable
trace.disable
work
p trace.enabled?
