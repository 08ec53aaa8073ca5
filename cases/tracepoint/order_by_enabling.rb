# Age counts from the latest enable, not from creation.
# rules: tracepoint.order
# requires: TracePoint
def work; end
first = TracePoint.trace(:call) { |tp| puts "first" if tp.method_id == :work }
second = TracePoint.trace(:call) { |tp| puts "second" if tp.method_id == :work }
first.disable
first.enable
work
first.disable
second.disable
