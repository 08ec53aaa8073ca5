# A name is converted with to_sym.
# rules: tracepoint.event-names
# requires: TracePoint
def work; end
trace = TracePoint.new("call") { |tp| p tp.event if tp.method_id == :work }
trace.enable { work }
