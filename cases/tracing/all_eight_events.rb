# A program that does everything shows exactly eight event names.
# rules: tracing.eight-events
# requires: set_trace_func Thread Fiber
seen = []
def work = raise("stop")
set_trace_func proc { |event| seen << event }
class Box; end
"a".upcase
work rescue nil
Thread.new { Fiber.new { eval("[1]") }.resume }.join
set_trace_func nil
puts seen.uniq.sort
