# The block form with target: still covers every thread.
# rules: tracepoint.enable-block-thread tracepoint.target
# requires: TracePoint Thread
def work; end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.method_id]
end
trace.enable(target: method(:work)) { Thread.new { work }.join }
