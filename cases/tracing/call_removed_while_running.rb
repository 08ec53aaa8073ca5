# A method that removes itself still fires its return event.
# rules: tracing.call-events
# requires: set_trace_func
class Box
  def work = Box.remove_method(:work)
end
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if %w[call return].include?(event) && name == :work
}
Box.new.work
set_trace_func nil
