# All handlers get one event before any gets the next.
# rules: tracepoint.order
# requires: TracePoint
def work
  puts "body"
end
older = TracePoint.trace(:call, :line) { |tp| puts "older #{tp.event}" if tp.method_id == :work }
newer = TracePoint.trace(:call, :line) { |tp| puts "newer #{tp.event}" if tp.method_id == :work }
work
older.disable
newer.disable
