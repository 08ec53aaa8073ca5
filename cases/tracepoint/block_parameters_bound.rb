# At b_call the block's parameters are already destructured.
# rules: tracepoint.block-events tracepoint.binding
# requires: TracePoint
def work = [[1, [2, 3]]].each { |a, (b, c)| a }
trace = TracePoint.new(:b_call) { |tp| p tp.binding.eval("[a, b, c]") if tp.method_id == :work }
trace.enable { work }
