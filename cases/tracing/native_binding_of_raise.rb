# The binding passed with a raise inside a native method.
# rules: tracing.native-binding
# requires: set_trace_func
def work(secret) = [].fetch(0)
set_trace_func proc { |event, _file, _line, _name, binding|
  p binding && binding.local_variables if event == "raise"
}
work(1) rescue nil
set_trace_func nil
