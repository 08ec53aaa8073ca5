# Handlers can nest several deep.
# rules: tracepoint.allow-reentry
# requires: TracePoint
def level(n) = n
trace = TracePoint.new(:return) do |tp|
  next unless tp.method_id == :level
  n = tp.return_value
  TracePoint.allow_reentry { level(n + 1) } if n < 3
  p tp.return_value
end
trace.enable { level(1) }
