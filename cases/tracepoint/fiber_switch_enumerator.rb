# Enumerator#next switches twice, and internal iteration not at all.
# rules: tracepoint.fiber-switch-enumerator
# requires: TracePoint
numbers = [1, 2].each
trace = TracePoint.new(:fiber_switch) do |tp|
  p tp.event
end
trace.enable do
  numbers.each { |n| puts n }
  puts numbers.next
end
