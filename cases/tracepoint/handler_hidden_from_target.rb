# A handler can call its own target without recursion.
# rules: tracepoint.no-reentry tracepoint.target
# requires: TracePoint
def work(who) = puts(who)
trace = TracePoint.new(:call) { work("from handler") }
trace.enable(target: method(:work)) { work("from program") }
