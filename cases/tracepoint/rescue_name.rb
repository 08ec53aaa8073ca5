# Whether the rescue event exists.
# rules: tracepoint.rescue-event
# requires: TracePoint
begin
  p TracePoint.new(:rescue) {}.enabled?
rescue ArgumentError => e
  p e.class, e.message
end
