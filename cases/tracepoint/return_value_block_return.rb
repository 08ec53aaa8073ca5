# A method left by a return in its block reports that value.
# rules: tracepoint.return-value
# requires: TracePoint
def work
  [1].each { return :from_block }
end
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :work
end
trace.enable { work }
