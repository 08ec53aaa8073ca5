# TracePoints run newest first, for entry and exit alike.
# rules: tracepoint.order
# requires: TracePoint
def work; end
traces = %w[first second third].map do |label|
  TracePoint.trace(:call, :return) { |tp| puts "#{label} #{tp.event}" if tp.method_id == :work }
end
work
traces.each(&:disable)
