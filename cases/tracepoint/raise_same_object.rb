# raised_exception is the very object that rescue receives.
# rules: tracepoint.raise-event
# requires: TracePoint
seen = nil
trace = TracePoint.new(:raise) { |tp| seen = tp.raised_exception }
begin
  trace.enable { raise IndexError, "stop" }
rescue IndexError => e
  p seen.equal?(e)
end
