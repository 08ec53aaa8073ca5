# Disabling the last TracePoint leaves a set_trace_func tracer working.
# rules: tracepoint.disable
# requires: set_trace_func TracePoint
def work; end
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :work
}
TracePoint.trace(:call, :return) {}.disable
work
set_trace_func nil
