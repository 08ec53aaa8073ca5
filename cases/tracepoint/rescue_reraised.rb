# An exception raised again is rescued twice.
# rules: tracepoint.rescue-event
# requires: TracePoint
# editions: 3.3+ classic
def inner
  raise "stop"
rescue
  raise
end
def outer
  inner
rescue
  puts "done"
end
trace = TracePoint.new(:raise, :rescue) do |tp|
  p [tp.event, tp.method_id] if %i[inner outer].include?(tp.method_id)
end
trace.enable { outer }
