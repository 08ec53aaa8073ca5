# target_line selects one line of the target.
# rules: tracepoint.target-line
# requires: TracePoint
def watched
  puts "one"
  puts "two"
  puts "three"
end
trace = TracePoint.new(:line) do |tp|
  p [tp.event, tp.lineno]
end
trace.enable(target: method(:watched), target_line: 6) { watched }
