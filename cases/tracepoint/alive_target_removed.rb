# A TracePoint can be disabled after its target method was removed and collected.
# rules: tracepoint.kept-alive tracepoint.target
# requires: TracePoint
eval("def doomed; end")
trace = TracePoint.new(:call) {}
trace.enable(target: method(:doomed))
Object.remove_method(:doomed)
GC.start
p trace.disable
