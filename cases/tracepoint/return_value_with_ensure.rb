# An ensure clause does not change the value unless it returns.
# rules: tracepoint.return-value
# requires: TracePoint
def kept
  :body
ensure
  [:ensure]
end
def replaced
  return :body
ensure
  return :ensure
end
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if %i[kept replaced].include?(tp.method_id)
end
trace.enable { kept; replaced }
