# The handler's one argument is the TracePoint itself.
# rules: tracepoint.new
# requires: TracePoint
def work; end
trace = TracePoint.new(:call) { |*arguments| p arguments.size, arguments[0].equal?(trace) if arguments[0].method_id == :work }
trace.enable { work }
