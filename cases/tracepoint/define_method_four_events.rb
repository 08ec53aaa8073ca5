# A method made from a block fires call, b_call, b_return and return.
# rules: tracepoint.define-method
# requires: TracePoint
Object.define_method(:work) { puts "body" }
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable { work }
