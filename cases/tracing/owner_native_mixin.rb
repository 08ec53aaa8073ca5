# A native method of a mixin reports the module.
# rules: tracing.class-argument
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, owner] if %w[c-call c-return].include?(event) && name == :between?
}
1.between?(0, 2)
set_trace_func nil
