# The main Ractor's TracePoint does not fire in another.
# rules: ractor.tracing
# requires: Ractor TracePoint
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
def work; end
calls = 0
TracePoint.new(:call) { |event| calls += 1 if event.method_id == :work }.enable
result(Ractor.new { work })
p calls
work
p calls
