# A VM-wide tracer takes its place among TracePoints by age.
# rules: tracing.order-across-scopes
# requires: set_trace_func TracePoint
def work; end
TracePoint.trace(:call) { |tp| puts "old TracePoint" if tp.method_id == :work }
set_trace_func proc { |event, _file, _line, name| puts "tracer" if name == :work && event == "call" }
TracePoint.trace(:call) { |tp| puts "new TracePoint" if tp.method_id == :work }
work
