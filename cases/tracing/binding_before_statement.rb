# At a line event the statement has not yet changed its variable.
# rules: tracing.binding-argument tracing.line-event
# requires: set_trace_func
def work
  n = 1
  n = 2
  n = 3
end
set_trace_func proc { |event, _file, _line, name, binding|
  p [event, binding.local_variable_get(:n)] if name == :work
}
work
set_trace_func nil
