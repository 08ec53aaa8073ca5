# Readers work in methods and blocks that the handler calls.
# rules: tracepoint.outside-handler
# requires: TracePoint
def work; end
def describe(tp) = [1].each { p [tp.event, tp.method_id, tp.lineno] }
TracePoint.new(:call) { |tp| describe(tp) if tp.method_id == :work }.enable { work }
