# The class argument for a native singleton method.
# rules: tracing.singleton-owner
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, owner] if event == "c-call" && name == :sqrt
}
Math.sqrt(4.0)
set_trace_func nil
