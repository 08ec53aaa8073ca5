# A write through the binding at call changes the argument.
# rules: tracing.binding-argument
# requires: set_trace_func
def double(n) = n * 2
set_trace_func proc { |event, _file, _line, name, binding|
  binding.local_variable_set(:n, 21) if name == :double && event == "call"
}
p double(1)
set_trace_func nil
