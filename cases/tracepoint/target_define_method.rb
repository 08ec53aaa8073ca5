# A method made from a block can be a target.
# rules: tracepoint.target tracepoint.define-method
# requires: TracePoint
Object.define_method(:watched) { puts "body" }
trace = TracePoint.new(:call, :b_call, :b_return, :return) do |tp|
  p tp.event
end
trace.enable(target: method(:watched)) { watched }
watched
