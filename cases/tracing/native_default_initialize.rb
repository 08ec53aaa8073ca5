# The inherited, empty initialize fires c-call.
# rules: tracing.native-new
# requires: set_trace_func
class Box; end
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if %w[c-call c-return].include?(event) && name == :initialize
}
Box.new
set_trace_func nil
