# Outside a method, the method and the class are nil.
# rules: tracing.method-argument tracing.class-argument
# requires: set_trace_func
set_trace_func proc { |event, file, _line, name, _binding, owner|
  p [event, name, owner] if event == "line" && file == __FILE__
}
puts "top"
set_trace_func nil
