# Each TracePoint gets only the events that it named.
# rules: tracepoint.event-names
# requires: TracePoint
def work
  puts "body"
end
calls = TracePoint.trace(:call) { |tp| p [:calls, tp.event] if tp.method_id == :work }
lines = TracePoint.trace(:line) { |tp| p [:lines, tp.event] if tp.method_id == :work }
work
calls.disable
work
lines.disable
