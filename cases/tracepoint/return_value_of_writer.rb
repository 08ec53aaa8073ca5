# A writer reports its own value, although the assignment has another.
# rules: tracepoint.return-value
# requires: TracePoint
class Box
  def weight=(value)
    :ignored
  end
end
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :weight=
end
p(trace.enable { Box.new.weight = 3 })
