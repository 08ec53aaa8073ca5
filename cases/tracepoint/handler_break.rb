# break in a handler raises LocalJumpError, because TracePoint.new has returned.
# rules: tracepoint.handler-leaves
# requires: TracePoint
def work = puts("never")
trace = TracePoint.new(:call) { |tp| break if tp.method_id == :work }
begin
  trace.enable { work }
rescue LocalJumpError => e
  p e.class
end
