# An exception rescued inside the tracer does not disturb $!.
# rules: tracing.transparent
# requires: set_trace_func
set_trace_func proc { raise "private" rescue nil }
begin
  raise IndexError, "outer"
rescue IndexError
  p $!
end
p $!
set_trace_func nil
