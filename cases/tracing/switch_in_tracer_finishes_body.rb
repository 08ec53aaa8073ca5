# A tracer that removes itself runs to its end and is not called again.
# rules: tracing.switch-in-tracer
# requires: set_trace_func
def work = puts("body")
set_trace_func proc { |event, _file, _line, name|
  next unless name == :work
  set_trace_func nil
  GC.start
  puts "removed at #{event}"
}
work
