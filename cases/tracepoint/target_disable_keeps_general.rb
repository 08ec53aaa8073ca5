# Disabling a targeted TracePoint leaves a general one working in that method.
# rules: tracepoint.target
# requires: TracePoint
def watched
  puts "body"
end
trace = TracePoint.new(:call, :line) do |tp|
  p tp.event if tp.method_id == :watched
end
trace.enable
TracePoint.new(:call, :line) {}.enable(target: method(:watched)) {}
watched
trace.disable
