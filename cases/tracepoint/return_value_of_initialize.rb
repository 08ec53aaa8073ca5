# initialize reports its own value, which new drops.
# rules: tracepoint.return-value
# requires: TracePoint
class Box
  def initialize = :dropped
end
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :initialize
end
trace.enable { Box.new }
