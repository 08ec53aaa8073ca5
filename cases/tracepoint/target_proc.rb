# A Proc as target fires for that block alone.
# rules: tracepoint.target
# requires: TracePoint
watched = proc do
  puts "watched"
end
other = proc { puts "other" }
trace = TracePoint.new(:b_call, :line, :b_return) do |tp|
  p [tp.event, tp.lineno]
end
trace.enable(target: watched) { other.call; watched.call }
