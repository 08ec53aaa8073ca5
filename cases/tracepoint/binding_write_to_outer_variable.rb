# A block's binding writes through to the method's variable.
# rules: tracepoint.binding
# requires: TracePoint
def work
  total = 0
  [1].each { |n| total += n }
  total
end
trace = TracePoint.new(:b_call) { |tp| tp.binding.local_variable_set(:total, 100) if tp.method_id == :work }
p(trace.enable { work })
