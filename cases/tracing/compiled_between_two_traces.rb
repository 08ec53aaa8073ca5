# Code compiled while tracing was off is traced when it comes back on.
# rules: tracing.compiled-later
# requires: set_trace_func
tracer = proc { |event, _file, _line, name| puts event if name == :late }
set_trace_func tracer
set_trace_func nil
eval("def late\n  [1]\nend")
late
set_trace_func tracer
late
set_trace_func nil
