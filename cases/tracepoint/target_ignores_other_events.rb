# Native calls and exceptions inside the target do not fire.
# rules: tracepoint.target-events
# requires: TracePoint
def watched
  "a".upcase
  raise "stop"
end
trace = TracePoint.new(:call, :c_call, :c_return, :raise, :return) do |tp|
  p tp.event
end
trace.enable(target: method(:watched)) { watched rescue nil }
