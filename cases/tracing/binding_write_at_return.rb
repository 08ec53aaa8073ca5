# At return the value is already fixed, so a write to its variable does not change it.
# rules: tracing.binding-argument
# requires: set_trace_func
def work
  result = :original
  result
end
set_trace_func proc { |event, _file, _line, name, binding|
  binding.local_variable_set(:result, :changed) if name == :work && event == "return"
}
p work
set_trace_func nil
