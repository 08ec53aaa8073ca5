# Enabling a TracePoint that is on does not double its events.
# rules: tracepoint.enable
# requires: TracePoint
def work; end
trace = TracePoint.new(:call) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable
trace.enable
work
trace.disable
