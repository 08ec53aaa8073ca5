# An operator with a fast path reports its receiver and its result.
# rules: tracepoint.native-values
# requires: TracePoint
n = 6
trace = TracePoint.new(:c_return) { |tp| p [tp.method_id, tp.self, tp.return_value] if %i[+ <].include?(tp.method_id) }
trace.enable { n + 1 < 3 }
