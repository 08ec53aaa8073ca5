# A block reports both names of the method that holds it.
# rules: tracepoint.method-names
# requires: TracePoint
def original = [1].each { |n| n }
alias nickname original
trace = TracePoint.new(:b_call) do |tp|
  p [tp.event, tp.callee_id] if tp.method_id == :original
end
trace.enable { nickname }
