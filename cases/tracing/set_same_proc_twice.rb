# Setting one Proc twice installs it once, and one nil removes it.
# rules: tracing.set-replaces
# requires: set_trace_func
def work; end
tracer = proc { |event, _file, _line, name| puts event if name == :work }
set_trace_func tracer
set_trace_func tracer
work
set_trace_func nil
work
