# A hot method copes with a local whose type the tracer changes.
# rules: tracing.binding-argument
# requires: set_trace_func
def double
  n = 1
  n + n
end
200.times { double }
set_trace_func proc { |event, _file, _line, name, binding|
  binding.local_variable_set(:n, "ab") if name == :double && event == "line"
}
p double
set_trace_func nil
