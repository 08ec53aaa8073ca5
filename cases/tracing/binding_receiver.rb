# The binding's self is the receiver, and its instance variables can be reached.
# rules: tracing.binding-argument
# requires: set_trace_func
class Box
  def initialize = @size = 3
  def work; end
end
box = Box.new
set_trace_func proc { |event, _file, _line, name, binding|
  p binding.receiver.equal?(box), binding.eval("@size") if name == :work && event == "call"
}
box.work
set_trace_func nil
