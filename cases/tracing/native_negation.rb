# The ! operator is a method and fires c-call.
# rules: tracing.native-operators
# requires: set_trace_func
flag = false
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if %w[c-call c-return].include?(event) && name == :!
}
flag = !flag
set_trace_func nil
