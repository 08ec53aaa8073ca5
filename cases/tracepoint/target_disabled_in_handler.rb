# A one-shot breakpoint disables itself safely.
# rules: tracepoint.target tracepoint.switch-in-handler
# requires: TracePoint
def watched
  puts "one"
  puts "two"
end
trace = TracePoint.new(:line, :return) do |tp|
  tp.disable
  GC.start
  p [tp.event, tp.lineno]
end
trace.enable(target: method(:watched))
watched
