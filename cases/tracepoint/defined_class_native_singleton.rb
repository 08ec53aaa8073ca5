# A native singleton method reports the singleton class.
# rules: tracepoint.defined-class
# requires: TracePoint
trace = TracePoint.new(:c_call) do |tp|
  p [tp.event, tp.defined_class, tp.self] if tp.method_id == :sqrt
end
trace.enable { Math.sqrt(4.0) }
