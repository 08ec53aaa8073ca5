# The binding passed with c-call and c-return.
# rules: tracing.native-binding
# requires: set_trace_func
def work(secret) = "a".upcase
set_trace_func proc { |event, _file, _line, name, binding|
  p [event, binding && binding.local_variables] if name == :upcase
}
work(1)
set_trace_func nil
