# a_return stands for return, b_return and c_return.
# rules: tracepoint.event-groups
# requires: TracePoint
def work = [1].each { |n| n + 1 }
trace = TracePoint.new(:a_return) do |tp|
  p [tp.event, tp.return_value] if %i[work each].include?(tp.method_id)
end
trace.enable
work
trace.disable
