# A method gained by extend reports the module.
# rules: tracing.class-argument
# requires: set_trace_func
module Tools
  def work; end
end
object = Object.new.extend(Tools)
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, owner] if event == "call" && name == :work
}
object.work
set_trace_func nil
