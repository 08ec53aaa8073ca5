# An empty block fires both events and no line event.
# rules: tracepoint.block-events
# requires: TracePoint
job = proc {}
trace = TracePoint.new(:b_call, :line, :b_return) do |tp|
  p [tp.event, tp.lineno] if tp.path == __FILE__
end
trace.enable
job.call
trace.disable
