# A failed call inside the tracer does not change the error of the traced call.
# rules: tracing.transparent
# requires: set_trace_func
set_trace_func proc { nil.also_missing rescue nil }
begin
  missing_name
rescue NameError => e
  set_trace_func nil
  p e.class, e.name
end
