# rescue fires after raise and before the clause's first statement.
# rules: tracepoint.rescue-event
# requires: TracePoint
# editions: 3.3+ classic
trace = TracePoint.new(:raise, :rescue) do |tp|
  p [tp.event, tp.raised_exception] if tp.path == __FILE__
end
trace.enable
begin
  raise IndexError, "stop"
rescue IndexError
  puts "clause"
end
trace.disable
