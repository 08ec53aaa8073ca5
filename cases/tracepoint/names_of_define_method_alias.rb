# An alias of a method made from a block reports both names.
# rules: tracepoint.method-names tracepoint.define-method
# requires: TracePoint
Object.define_method(:original) {}
alias nickname original
trace = TracePoint.new(:call, :return) do |tp|
  p [tp.event, tp.callee_id] if tp.method_id == :original
end
trace.enable { nickname }
