# The class argument for a class method.
# rules: tracing.singleton-owner
# requires: set_trace_func
class Box
  def self.work; end
end
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, owner] if %w[call return].include?(event) && name == :work
}
Box.work
set_trace_func nil
