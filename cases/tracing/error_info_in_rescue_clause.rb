# For events inside a rescue clause, $! is the exception being handled.
# rules: tracing.tracer-error-info
# requires: set_trace_func
def work; end
set_trace_func proc { |event, _file, _line, name| p $! if name == :work && event == "call" }
begin
  raise IndexError, "stop"
rescue IndexError
  work
end
work
set_trace_func nil
