# An exception from the handler leaves the enable block and switches the TracePoint off.
# rules: tracepoint.handler-leaves tracepoint.enable-block
# requires: TracePoint
def work = puts("body")
trace = TracePoint.new(:call) { |tp| raise IndexError if tp.method_id == :work }
begin
  trace.enable { work }
rescue IndexError => e
  p e.class
end
work
