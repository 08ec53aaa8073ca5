# a_call stands for call, b_call and c_call.
# rules: tracepoint.event-groups
# requires: TracePoint
def work = [1].each { |n| n }
trace = TracePoint.new(:a_call) do |tp|
  p [tp.event, tp.method_id] if %i[work each].include?(tp.method_id)
end
trace.enable
work
trace.disable
