# A handler and a set_trace_func tracer do not see each other's work.
# rules: tracepoint.no-reentry
# requires: set_trace_func TracePoint
def from_handler; end
def from_tracer; end
def work; end
names = %i[work from_handler from_tracer]
trace = TracePoint.trace(:call) do |tp|
  next unless names.include?(tp.method_id)
  puts "handler #{tp.method_id}"
  from_handler
end
set_trace_func proc { |event, _file, _line, name|
  next unless event == "call" && names.include?(name)
  puts "tracer #{name}"
  from_tracer
}
work
