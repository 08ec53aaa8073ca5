# The block given to enable fires its own b_call and b_return.
# rules: tracepoint.enable-block tracepoint.block-events
# requires: TracePoint
trace = TracePoint.new(:b_call, :line, :b_return) do |tp|
  p [tp.event, tp.lineno] if tp.path == __FILE__
end
trace.enable do
  puts "block"
end
