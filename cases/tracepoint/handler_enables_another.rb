# A TracePoint enabled during an event starts with the next one.
# rules: tracepoint.switch-in-handler
# requires: TracePoint
def work; end
trace = TracePoint.new(:call, :return) do |tp|
  p tp.event if tp.method_id == :work
end
starter = TracePoint.trace(:call) { |tp| trace.enable if tp.method_id == :work }
work
starter.disable
trace.disable
