# Assigning a constant calls the default const_added hook.
# rules: tracing.native-hooks
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if %w[c-call c-return].include?(event) && name == :const_added
}
SIZE = 1
set_trace_func nil
puts "done"
