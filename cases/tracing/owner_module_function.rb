# The two copies of a module function.
# rules: tracing.singleton-owner
# requires: set_trace_func
module Tools
  module_function def work; end
end
include Tools
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, owner] if event == "call" && name == :work
}
Tools.work
work
set_trace_func nil
