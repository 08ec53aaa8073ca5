# Clauses that do not match fire nothing.
# rules: tracepoint.rescue-event
# requires: TracePoint
# editions: 3.3+ classic
def inner
  raise IndexError
rescue TypeError
  puts "wrong"
end
def outer
  inner
rescue ArgumentError
  puts "wrong"
rescue IndexError
  puts "right"
end
trace = TracePoint.new(:rescue) do |tp|
  p [tp.event, tp.method_id] if tp.path == __FILE__
end
trace.enable { outer }
