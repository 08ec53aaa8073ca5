# The traced frames are the tracer's callers.
# rules: tracing.tracer-stack
# requires: set_trace_func
def inner; end
def outer = inner
set_trace_func proc { |event, _file, _line, name|
  p caller_locations(1, 2).map(&:base_label) if name == :inner
}
outer
set_trace_func nil
