# rescue can be aimed at one method.
# rules: tracepoint.rescue-event tracepoint.target-events
# requires: TracePoint
# editions: 3.3+ classic
def watched
  raise IndexError
rescue IndexError
  puts "watched"
end
def other
  raise TypeError
rescue TypeError
  puts "other"
end
trace = TracePoint.new(:rescue) do |tp|
  p [tp.event, tp.method_id]
end
trace.enable(target: method(:watched)) { other; watched }
