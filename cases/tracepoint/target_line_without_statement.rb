# A line that holds no statement of the target is refused.
# rules: tracepoint.target-line-errors
# requires: TracePoint
def watched
  # only a comment
  puts "body"
end
trace = TracePoint.new(:line) {}
begin
  trace.enable(target: method(:watched), target_line: 5)
rescue ArgumentError => e
  p e.class, e.message
end
begin
  trace.enable(target: method(:watched), target_line: 99)
rescue ArgumentError => e
  p e.class, e.message
end
