# A native iterator that began untraced fires b_call for its later turns, and c_return.
# rules: tracepoint.running-frames
# requires: TracePoint
def work(trace)
  [1, 2].each { |n| trace.enable if n == 1 }
end
trace = TracePoint.new(:c_call, :c_return, :b_call, :b_return) do |tp|
  p [tp.event, tp.method_id] if %i[work each].include?(tp.method_id)
end
work(trace)
trace.disable
