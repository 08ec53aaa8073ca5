# After disable the TracePoint can take another target, or none.
# rules: tracepoint.target
# requires: TracePoint
def first; end
def second; end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.method_id] if %i[first second].include?(tp.method_id)
end
trace.enable(target: method(:first)) { first; second }
trace.enable(target: method(:second)) { first; second }
trace.enable { first; second }
