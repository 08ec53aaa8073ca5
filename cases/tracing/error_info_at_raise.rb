# At a raise event $! does not yet show the new exception.
# rules: tracing.tracer-error-info
# requires: set_trace_func
set_trace_func proc { |event| p $! if event == "raise" }
begin
  raise IndexError, "stop"
rescue IndexError
  p $!
end
set_trace_func nil
