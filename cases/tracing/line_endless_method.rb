# The expression of an endless def fires no line event.
# rules: tracing.line-conditions
# requires: set_trace_func
# editions: 3.1+
def work = puts("body")
set_trace_func proc { |event, _file, _line, name|
  puts event if name == :work
}
work
set_trace_func nil
