# The target is the body: an alias of it fires, and a redefinition does not.
# rules: tracepoint.target
# requires: TracePoint
def watched = puts("old body")
alias nickname watched
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.callee_id]
end
trace.enable(target: method(:watched))
def watched = puts("new body")
watched
nickname
trace.disable
