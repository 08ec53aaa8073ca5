# An empty method fires call and return, and no line event.
# rules: tracing.line-event tracing.call-events
# requires: set_trace_func
def empty
end
set_trace_func proc { |event, _file, _line, name|
  puts event if name == :empty
}
empty
set_trace_func nil
