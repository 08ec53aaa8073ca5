# Two lines of one method can be watched and released separately.
# rules: tracepoint.target-line
# requires: TracePoint
def watched
  puts "one"
  puts "two"
end
first = TracePoint.new(:line) { puts "first breakpoint" }
second = TracePoint.new(:line) { puts "second breakpoint" }
first.enable(target: method(:watched), target_line: 5)
second.enable(target: method(:watched), target_line: 6)
watched
first.disable
watched
second.disable
