# A proc's parameters are optional, and a lambda's required.
# rules: tracepoint.parameters
# requires: TracePoint
def work
  proc { |a, b| }.call
  ->(a, b) {}.call(1, 2)
end
trace = TracePoint.new(:b_call) do |tp|
  p [tp.event, tp.parameters] if tp.method_id == :work
end
trace.enable { work }
