# allow_reentry raises outside a handler.
# rules: tracepoint.allow-reentry-errors
# requires: TracePoint
begin
  TracePoint.allow_reentry { puts "never" }
rescue RuntimeError => e
  p e.class
end
