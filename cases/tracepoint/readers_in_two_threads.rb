# Two threads inside one handler each read their own event.
# rules: tracepoint.outside-handler
# requires: TracePoint Thread
def first; end
def second; end
trace = TracePoint.trace(:call) do |tp|
  next unless %i[first second].include?(tp.method_id)
  Thread.new { second }.join if tp.method_id == :first
  p tp.method_id
end
first
trace.disable
