# A def evaluated in the binding of a class event lands in that class.
# rules: tracing.binding-argument tracing.class-events
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, _name, binding|
  binding.eval("def added = :added") if event == "class"
}
class Box
  p instance_methods(false)
end
set_trace_func nil
