# The line is forgotten at disable.
# rules: tracepoint.target-line
# requires: TracePoint
def watched
  puts "one"
  puts "two"
end
trace = TracePoint.new(:line) do |tp|
  p [tp.event, tp.lineno]
end
trace.enable(target: method(:watched), target_line: 6) {}
trace.enable(target: method(:watched)) { watched }
