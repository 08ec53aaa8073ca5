# Only the target's own code fires, not its callers or callees.
# rules: tracepoint.target
# requires: TracePoint
def callee; end
def watched = callee
def caller_of_watched = watched
trace = TracePoint.new(:call, :return) do |tp|
  p [tp.event, tp.method_id]
end
trace.enable(target: method(:watched)) { caller_of_watched }
