# With no names a TracePoint gets every kind of event.
# rules: tracepoint.default-events
# requires: TracePoint Thread Fiber
seen = []
def work = raise("stop")
trace = TracePoint.trace { |tp| seen << tp.event }
class Box; end
"a".upcase
work rescue nil
Thread.new { Fiber.new { eval("[1]") }.resume }.join
trace.disable
puts (seen.uniq - [:rescue]).sort
