# A native method shows only its arity.
# rules: tracepoint.native-parameters
# requires: TracePoint
trace = TracePoint.new(:c_call) do |tp|
  p [tp.event, tp.method_id, tp.parameters] if %i[fetch between?].include?(tp.method_id)
end
trace.enable do
  [1].fetch(0)
  1.between?(0, 2)
end
