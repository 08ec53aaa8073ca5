# Every round of retry fires a new pair.
# rules: tracepoint.rescue-event
# requires: TracePoint
# editions: 3.3+ classic
tries = 0
trace = TracePoint.new(:raise, :rescue) do |tp|
  p [tp.event, tp.raised_exception] if tp.path == __FILE__
end
trace.enable
begin
  tries += 1
  raise IndexError, "try #{tries}" if tries < 3
rescue IndexError
  retry
end
trace.disable
