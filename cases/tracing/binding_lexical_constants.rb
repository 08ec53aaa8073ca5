# The binding resolves constants as the traced code would.
# rules: tracing.binding-argument
# requires: set_trace_func
module Outer
  SIZE = 3
  class Box
    def work; end
  end
end
set_trace_func proc { |event, _file, _line, name, binding|
  p binding.eval("[SIZE, Module.nesting]") if name == :work && event == "call"
}
Outer::Box.new.work
set_trace_func nil
