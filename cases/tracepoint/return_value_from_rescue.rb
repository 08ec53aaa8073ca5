# A method that rescues reports the value of its clause.
# rules: tracepoint.return-value
# requires: TracePoint
def work
  raise "stop"
rescue
  :fallback
end
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :work
end
trace.enable { work }
