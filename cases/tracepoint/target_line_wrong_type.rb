# The line must be an Integer.
# rules: tracepoint.target-line-errors
# requires: TracePoint
def watched
  puts "body"
end
begin
  TracePoint.new(:line) {}.enable(target: method(:watched), target_line: "5")
rescue TypeError => e
  p e.class
end
