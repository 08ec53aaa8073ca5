# super into a native method fires c-call inside the Ruby method's pair.
# rules: tracing.native-events
# requires: set_trace_func
class Loud < String
  def upcase = super
end
text = Loud.new("a")
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, owner] if %w[call return c-call c-return].include?(event) && name == :upcase
}
text.upcase
set_trace_func nil
