# The binding knows whether the method was given a block.
# rules: tracing.binding-argument
# requires: set_trace_func
def work; end
set_trace_func proc { |event, _file, _line, name, binding|
  p binding.eval("block_given?") if name == :work && event == "call"
}
work
work {}
set_trace_func nil
