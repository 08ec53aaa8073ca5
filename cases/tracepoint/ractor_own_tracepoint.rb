# A Ractor can trace itself.
# rules: tracepoint.ractor-local
# requires: TracePoint Ractor
def work; end
ractor = Ractor.new do
  seen = []
  TracePoint.new(:call, :return) { |tp| seen << tp.event if tp.method_id == :work }.enable { work }
  seen
end
p ractor.respond_to?(:value) ? ractor.value : ractor.take
