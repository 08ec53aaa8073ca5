# The binding at call holds the block's parameters and what it closes over.
# rules: tracepoint.define-method tracepoint.binding
# requires: TracePoint
captured = :outer
Object.define_method(:work) { |value| captured }
trace = TracePoint.new(:call) { |tp| p tp.binding.eval("[value, captured]") if tp.method_id == :work }
trace.enable { work(1) }
