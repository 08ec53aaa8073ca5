# parameters and binding together recover the arguments of a call.
# rules: tracepoint.parameters tracepoint.binding
# requires: TracePoint
def work(first, *rest, key: :default); end
trace = TracePoint.new(:call) do |tp|
  p(tp.parameters.map { |_kind, name| tp.binding.local_variable_get(name) }) if tp.method_id == :work
end
trace.enable { work(1, 2, 3) }
