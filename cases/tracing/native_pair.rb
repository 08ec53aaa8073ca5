# c-call and c-return bracket a native method.
# rules: tracing.native-events
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if name == :upcase
}
"a".upcase
set_trace_func nil
