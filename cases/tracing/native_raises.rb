# An exception made by a native method fires raise before that method's c-return.
# rules: tracing.native-failure
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if name == :fetch
}
begin
  [].fetch(0)
rescue IndexError => e
  p e.class
end
set_trace_func nil
