# The tracer runs with its own self, not that of the traced code.
# rules: tracing.six-arguments
# requires: set_trace_func
class Box
  def work; end
end
set_trace_func proc { |event, _file, _line, name| p self if name == :work && event == "call" }
Box.new.work
set_trace_func nil
