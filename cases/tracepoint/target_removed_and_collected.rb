# A target that has been removed and collected does not pass its events on to newer methods.
# rules: tracepoint.target tracepoint.kept-alive
# requires: TracePoint eval method
def aim(trace)
  eval "def gone; end"
  trace.enable(target: method(:gone))
  Object.send(:remove_method, :gone)
end
trace = TracePoint.new(:call) { |tp| p tp.method_id }
aim(trace)
2.times { GC.start }
20.times { |n| eval "def fresh#{n}; end; fresh#{n}" }
p trace.disable
