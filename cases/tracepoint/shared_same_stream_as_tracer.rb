# A TracePoint and a tracer see the same events at the same lines.
# rules: tracepoint.shared-events
# requires: set_trace_func TracePoint
def work
  [1].each { raise "stop" }
rescue
  "a".upcase
end
names = %i[work each upcase]
from_tracer = []
from_tracepoint = []
trace = TracePoint.trace(:line, :call, :return, :c_call, :c_return, :raise) do |tp|
  from_tracepoint << [tp.event.to_s.tr("_", "-"), tp.lineno, tp.method_id] if names.include?(tp.method_id)
end
set_trace_func proc { |event, _file, line, name| from_tracer << [event, line, name] if names.include?(name) }
work
set_trace_func nil
trace.disable
p from_tracer == from_tracepoint
from_tracepoint.each { |event, _line, name| puts "#{event} #{name}" }
