# Line tracing enabled at call sees the method's first line.
# rules: tracepoint.switch-in-handler tracepoint.running-frames
# requires: TracePoint
def work
  puts "one"
  puts "two"
end
trace = TracePoint.new(:line) do |tp|
  p [tp.event, tp.lineno] if tp.method_id == :work
end
starter = TracePoint.trace(:call) { |tp| trace.enable if tp.method_id == :work }
work
starter.disable
trace.disable
