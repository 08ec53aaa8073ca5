# An exception raised at the return of an unwinding frame replaces the one in flight.
# rules: tracing.tracer-leaves
# requires: set_trace_func
def work = raise(IndexError)
set_trace_func proc { |event, _file, _line, name| raise TypeError if name == :work && event == "return" }
begin
  work
rescue StandardError => e
  p e.class
end
set_trace_func nil
