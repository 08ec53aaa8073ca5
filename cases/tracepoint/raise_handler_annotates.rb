# A handler can attach the locals of the raising frame to the exception.
# rules: tracepoint.raise-event tracepoint.binding
# requires: TracePoint
class Problem < StandardError
  attr_accessor :state
end
def work(count) = raise(Problem)
trace = TracePoint.new(:raise) { |tp| tp.raised_exception.state = tp.binding.local_variable_get(:count) }
begin
  trace.enable { work(7) }
rescue Problem => e
  p e.state
end
