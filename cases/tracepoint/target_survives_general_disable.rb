# Switching a general TracePoint on and off leaves a targeted one working.
# rules: tracepoint.target
# requires: TracePoint
def watched
  puts "body"
end
trace = TracePoint.new(:call, :line) do |tp|
  p tp.event
end
trace.enable(target: method(:watched))
TracePoint.trace(:call, :line, :return) {}.disable
watched
trace.disable
