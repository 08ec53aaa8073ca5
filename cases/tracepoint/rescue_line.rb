# The line that a rescue event reports.
# rules: tracepoint.rescue-details
# requires: TracePoint
# editions: 3.3+ classic
trace = TracePoint.new(:rescue) do |tp|
  p [tp.event, tp.lineno] if tp.path == __FILE__
end
trace.enable
begin
  raise IndexError
rescue IndexError
  puts "clause"
end
trace.disable
