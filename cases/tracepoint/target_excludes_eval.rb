# Text that the target evaluates is not part of it.
# rules: tracepoint.target
# requires: TracePoint
def watched
  eval("puts 'evaluated'")
end
trace = TracePoint.new(:line) do |tp|
  p [tp.event, tp.lineno]
end
trace.enable(target: method(:watched)) { watched }
