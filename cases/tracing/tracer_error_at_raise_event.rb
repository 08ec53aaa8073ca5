# After a tracer has replaced one exception, later exceptions work as usual.
# rules: tracing.tracer-leaves
# requires: set_trace_func
armed = true
set_trace_func proc { |event|
  next unless armed && event == "raise"
  armed = false
  raise TypeError
}
begin
  raise IndexError
rescue TypeError => e
  p e.class
end
begin
  raise IndexError
rescue IndexError => e
  p e.class
end
set_trace_func nil
