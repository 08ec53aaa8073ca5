# A tracer that sets itself again sees each event once.
# rules: tracing.switch-in-tracer
# requires: set_trace_func
def work; end
tracer = proc { |event, _file, _line, name|
  next unless name == :work
  puts event
  set_trace_func tracer
}
set_trace_func tracer
work
set_trace_func nil
