# An UnboundMethod selects one step of a super chain.
# rules: tracepoint.target
# requires: TracePoint
class Base
  def work; end
end
class Box < Base
  def work = super
end
trace = TracePoint.new(:call, :return) do |tp|
  p [tp.event, tp.defined_class]
end
trace.enable(target: Base.instance_method(:work)) { Box.new.work }
