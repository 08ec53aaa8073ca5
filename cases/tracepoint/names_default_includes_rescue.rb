# The default set holds rescue wherever that event exists.
# rules: tracepoint.default-events tracepoint.rescue-event
# requires: TracePoint
seen = []
trace = TracePoint.trace { |tp| seen << tp.event }
begin
  raise "stop"
rescue
  puts "rescued"
end
trace.disable
p seen.include?(:rescue)
