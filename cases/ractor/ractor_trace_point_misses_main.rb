# A Ractor's TracePoint counts its own calls and not the main Ractor's.
# rules: ractor.tracing
# requires: Ractor TracePoint
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
def work; end
ractor = Ractor.new do
  calls = 0
  trace = TracePoint.new(:call) { |event| calls += 1 if event.method_id == :work }
  trace.enable
  Ractor.main.send(:tracing)
  Ractor.receive
  work
  trace.disable
  calls
end
Ractor.receive
2.times { work }
ractor.send(:go)
p result(ractor)
