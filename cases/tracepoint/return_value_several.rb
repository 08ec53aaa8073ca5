# return with several values reports one Array.
# rules: tracepoint.return-value
# requires: TracePoint
def work
  return 1, 2
end
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :work
end
trace.enable { first, second = work }
