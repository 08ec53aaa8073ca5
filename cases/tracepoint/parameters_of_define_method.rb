# A method made from a block has required parameters at call.
# rules: tracepoint.parameters tracepoint.define-method
# requires: TracePoint
Object.define_method(:work) { |a, b = 1| }
trace = TracePoint.new(:call, :return) do |tp|
  p [tp.event, tp.parameters] if tp.method_id == :work
end
trace.enable { work(1) }
