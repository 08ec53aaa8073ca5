# A class body is not a method, so both are nil there too.
# rules: tracing.method-argument tracing.class-argument
# requires: set_trace_func
set_trace_func proc { |event, file, _line, name, _binding, owner|
  p [event, name, owner] if %w[class line end].include?(event) && file == __FILE__
}
class Box
  SIZE = 1
end
set_trace_func nil
