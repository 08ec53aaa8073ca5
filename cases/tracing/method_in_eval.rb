# Evaluated code reports the method of its binding.
# rules: tracing.method-argument
# requires: set_trace_func Kernel#binding
class Box
  def scope = binding
end
scope = Box.new.scope
set_trace_func proc { |event, file, _line, name, _binding, owner|
  p [name, owner] if event == "line" && file == "virtual.rb"
}
eval("[1]", scope, "virtual.rb")
set_trace_func nil
