# target_line needs the line event.
# rules: tracepoint.target-line-errors
# requires: TracePoint
def watched
  puts "body"
end
begin
  TracePoint.new(:call) {}.enable(target: method(:watched), target_line: 5)
rescue ArgumentError => e
  p e.class, e.message
end
