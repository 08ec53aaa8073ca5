# super from an alias calls the original name.
# rules: tracepoint.method-names
# requires: TracePoint
class Base
  def original; end
end
class Box < Base
  def original = super
  alias nickname original
end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.callee_id, tp.defined_class] if tp.method_id == :original
end
trace.enable { Box.new.nickname }
