# Accessors report their receiver and their value.
# rules: tracepoint.native-values
# requires: TracePoint
class Box
  attr_accessor :weight
  def inspect = "box"
end
box = Box.new
trace = TracePoint.new(:c_return) do |tp|
  p [tp.event, tp.method_id, tp.self, tp.return_value] if %i[weight weight=].include?(tp.method_id)
end
trace.enable do
  box.weight = 3
  box.weight
end
