# Both pairs report the method's name, owner and receiver.
# rules: tracepoint.define-method
# requires: TracePoint
class Box
  define_method(:work) {}
  def inspect = "box"
end
trace = TracePoint.new(:call, :b_call) do |tp|
  p [tp.event, tp.defined_class, tp.self] if tp.method_id == :work
end
trace.enable { Box.new.work }
