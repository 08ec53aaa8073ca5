# When one tracer replaces another, the old sees the c-call and the new the c-return.
# rules: tracing.own-edges
# requires: set_trace_func
old = proc { |event, _file, _line, name| puts "old #{event}" if name == :set_trace_func }
new = proc { |event, _file, _line, name| puts "new #{event}" if name == :set_trace_func }
set_trace_func old
set_trace_func new
set_trace_func nil
