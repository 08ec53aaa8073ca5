# Changing visibility in a subclass does not change the owner or double the events.
# rules: tracing.class-argument
# requires: set_trace_func
class Base
  private def work; end
end
class Box < Base
  public :work
end
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, owner] if %w[call return].include?(event) && name == :work
}
Box.new.work
set_trace_func nil
