# A tracer gets six arguments of fixed types.
# rules: tracing.six-arguments
# requires: set_trace_func
def work; end
set_trace_func proc { |*arguments|
  p arguments.map(&:class) if arguments[0] == "call" && arguments[3] == :work
}
work
set_trace_func nil
