# The two names differ for an alias of a native method too.
# rules: tracepoint.method-names
# requires: TracePoint
class String
  alias shout upcase
end
trace = TracePoint.new(:c_call, :c_return) do |tp|
  p [tp.event, tp.callee_id] if tp.method_id == :upcase
end
trace.enable { "a".shout }
