# A lambda of six parameters works as a tracer.
# rules: tracing.six-arguments
# requires: set_trace_func
def work; end
set_trace_func ->(event, _file, _line, name, _binding, _owner) { puts event if name == :work }
work
set_trace_func nil
