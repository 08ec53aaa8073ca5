# Inside allow_reentry the handler's own calls are traced.
# rules: tracepoint.allow-reentry
# requires: TracePoint
def helper; end
def work; end
trace = TracePoint.new(:call) do |tp|
  next unless %i[work helper].include?(tp.method_id)
  p tp.method_id
  TracePoint.allow_reentry { helper } if tp.method_id == :work
end
trace.enable { work }
