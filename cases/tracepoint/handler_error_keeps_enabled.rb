# A TracePoint whose handler raised stays on.
# rules: tracepoint.handler-leaves
# requires: TracePoint
def work = puts("never")
trace = TracePoint.trace(:call) { |tp| raise IndexError if tp.method_id == :work }
2.times do
  begin
    work
  rescue IndexError => e
    p e.class
  end
end
p trace.disable
