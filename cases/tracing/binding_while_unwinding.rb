# The binding of an unwound frame still holds its locals.
# rules: tracing.binding-argument tracing.exit-on-unwinding
# requires: set_trace_func
def work
  step = :before
  raise "stop"
  step = :after
end
set_trace_func proc { |event, _file, _line, name, binding|
  p [event, binding.local_variable_get(:step)] if name == :work && %w[raise return].include?(event)
}
work rescue nil
set_trace_func nil
