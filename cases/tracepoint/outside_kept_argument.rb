# The handler's argument is no snapshot: after the event it can tell nothing.
# rules: tracepoint.outside-handler
# requires: TracePoint
def work; end
kept = nil
trace = TracePoint.new(:call) { |tp| kept = tp }
trace.enable do
  work
  begin
    kept.event
  rescue RuntimeError => e
    p e.class, e.message
  end
end
