# Code evaluated at one breakpoint can stop at another.
# rules: tracepoint.allow-reentry tracepoint.target-line
# requires: TracePoint
def helper
  puts "helper"
end
def work
  puts "work"
end
second = TracePoint.new(:line) { puts "second breakpoint" }
first = TracePoint.new(:line) do |tp|
  scope = tp.binding
  TracePoint.allow_reentry { scope.eval("helper") }
end
second.enable(target: method(:helper)) { first.enable(target: method(:work)) { work } }
