# A write through the binding changes the running frame.
# rules: tracepoint.binding
# requires: TracePoint
def work
  n = 1
  p n
end
trace = TracePoint.new(:line) { |tp| tp.binding.local_variable_set(:n, 99) if tp.method_id == :work }
trace.enable { work }
