# The default inherited and method_added hooks fire as native calls.
# rules: tracing.native-hooks
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if event == "c-call" && %i[inherited method_added].include?(name)
}
class Box
  def work; end
end
set_trace_func nil
