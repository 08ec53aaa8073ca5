# A handler left by an exception leaves no event behind.
# rules: tracepoint.outside-handler tracepoint.handler-leaves
# requires: TracePoint
def work; end
trace = TracePoint.new(:call) { |tp| raise IndexError if tp.method_id == :work }
trace.enable
begin
  work
rescue IndexError => e
  p e.class
end
begin
  trace.method_id
rescue RuntimeError => e
  p e.class, e.message
end
trace.disable
