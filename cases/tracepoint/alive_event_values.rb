# A collection inside the handler keeps the event's receiver and value.
# rules: tracepoint.kept-alive tracepoint.return-value
# requires: TracePoint
class String
  def twice = self * 2
end
trace = TracePoint.new(:return) do |tp|
  next unless tp.method_id == :twice
  GC.start
  p [tp.self, tp.return_value]
end
trace.enable { ("a" + "b").twice }
