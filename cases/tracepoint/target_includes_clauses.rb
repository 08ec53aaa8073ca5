# The target's rescue and ensure clauses fire.
# rules: tracepoint.target
# requires: TracePoint
def watched
  raise "stop"
rescue
  puts "rescue"
ensure
  puts "ensure"
end
trace = TracePoint.new(:line) do |tp|
  p [tp.event, tp.lineno]
end
trace.enable(target: method(:watched)) { watched }
