# A line of an ensure clause fires on the normal path and on an exception.
# rules: tracepoint.target-line
# requires: TracePoint
def watched(fail)
  raise "stop" if fail
ensure
  puts "ensure"
end
trace = TracePoint.new(:line) do |tp|
  p [tp.event, tp.lineno]
end
trace.enable(target: method(:watched), target_line: 7) do
  watched(false)
  watched(true) rescue nil
end
