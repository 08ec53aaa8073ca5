# A Method stands for its code, so other receivers fire too.
# rules: tracepoint.target
# requires: TracePoint
class Box
  def initialize(label) = @label = label
  def inspect = @label
  def work; end
end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.self]
end
trace.enable(target: Box.new("bound").method(:work)) { Box.new("other").work }
