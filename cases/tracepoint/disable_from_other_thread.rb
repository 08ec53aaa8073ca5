# Any thread can disable a TracePoint.
# rules: tracepoint.disable
# requires: TracePoint Thread
def work; end
trace = TracePoint.new(:call) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable
work
p Thread.new { trace.disable }.value
work
