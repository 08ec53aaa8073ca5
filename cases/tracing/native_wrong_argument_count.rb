# A native method that rejects its arguments fires c-call, raise and c-return.
# rules: tracing.native-failure
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, name| puts event if name == :fetch }
begin
  [].fetch
rescue ArgumentError => e
  p e.class
end
set_trace_func nil
