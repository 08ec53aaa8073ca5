# A variable created through one event's binding is not in the frame or the next binding.
# rules: tracing.binding-argument
# requires: set_trace_func
def work
  p local_variables
end
set_trace_func proc { |event, _file, _line, name, binding|
  next unless name == :work
  binding.local_variable_set(:extra, 1) if event == "call"
  p binding.local_variable_defined?(:extra) if event == "call" || event == "return"
}
work
set_trace_func nil
