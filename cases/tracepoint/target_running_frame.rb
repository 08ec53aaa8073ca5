# A method can aim a TracePoint at itself while it runs.
# rules: tracepoint.target tracepoint.running-frames
# requires: TracePoint
def watched(trace)
  trace.enable(target: method(:watched))
  puts "body"
end
trace = TracePoint.new(:call, :line, :return) do |tp|
  p [tp.event, tp.lineno]
end
watched(trace)
trace.disable
