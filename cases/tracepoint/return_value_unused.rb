# The value is reported even when the caller drops it.
# rules: tracepoint.return-value
# requires: TracePoint
def work = [1, 2].map { |n| n * 2 }
trace = TracePoint.new(:return, :c_return) do |tp|
  p [tp.event, tp.return_value] if %i[work map].include?(tp.method_id)
end
trace.enable do
  work
  nil
end
