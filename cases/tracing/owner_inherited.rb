# The class is the method's owner, not the receiver's class.
# rules: tracing.class-argument
# requires: set_trace_func
class Base
  def work; end
end
class Box < Base; end
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, owner] if %w[call return].include?(event) && name == :work
}
Box.new.work
set_trace_func nil
