# method_id is the original name, and callee_id the name that was called.
# rules: tracepoint.method-names
# requires: TracePoint
class Box
  def original; end
  alias nickname original
  alias second_hand nickname
end
trace = TracePoint.new(:call, :return) do |tp|
  p [tp.event, tp.callee_id] if tp.method_id == :original
end
trace.enable do
  Box.new.original
  Box.new.second_hand
end
