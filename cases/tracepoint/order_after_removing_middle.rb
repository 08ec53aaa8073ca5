# Removing one from the middle keeps the order of the rest.
# rules: tracepoint.order
# requires: TracePoint
def work; end
traces = %w[first second third].map do |label|
  TracePoint.trace(:call) { |tp| puts label if tp.method_id == :work }
end
traces[1].disable
work
traces.each(&:disable)
