# Disabling one TracePoint leaves another that shares its event and its block.
# rules: tracepoint.disable
# requires: TracePoint
def work; end
handler = proc { |tp| p tp.event if tp.method_id == :work }
first = TracePoint.trace(:call, &handler)
second = TracePoint.trace(:call, &handler)
first.disable
work
second.disable
work
