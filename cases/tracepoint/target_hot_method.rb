# A method that is already hot fires once it is a target, and stops afterwards.
# rules: tracepoint.target
# requires: TracePoint
def watched(n) = n + 1
def drive(count) = count.times { |n| watched(n) }
drive(200)
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value]
end
trace.enable(target: method(:watched)) { drive(2) }
drive(2)
