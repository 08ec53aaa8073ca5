# The frames above have returned by the time rescue fires.
# rules: tracepoint.rescue-event
# requires: TracePoint
# editions: 3.3+ classic
def inner = raise("stop")
def outer
  inner
rescue
  puts "clause"
end
trace = TracePoint.new(:raise, :rescue, :return) do |tp|
  p [tp.event, tp.method_id] if %i[inner outer].include?(tp.method_id)
end
trace.enable { outer }
