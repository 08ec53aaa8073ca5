# A native event reports the receiver, as it is before and after the call.
# rules: tracepoint.self
# requires: TracePoint
trace = TracePoint.new(:c_call, :c_return) do |tp|
  p [tp.event, tp.self] if tp.method_id == :upcase!
end
trace.enable { "a".dup.upcase! }
