# The binding of a native method that another native method called.
# rules: tracing.native-binding
# requires: set_trace_func
def work(secret) = ["a"].each(&:upcase)
set_trace_func proc { |event, _file, _line, name, binding|
  p binding && binding.local_variables if name == :upcase && event == "c-call"
}
work(1)
set_trace_func nil
