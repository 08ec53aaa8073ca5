# A set_trace_func tracer can allow reentry too.
# rules: tracepoint.allow-reentry
# requires: set_trace_func TracePoint
def helper; end
def work; end
set_trace_func proc { |event, _file, _line, name|
  next unless event == "call" && %i[work helper].include?(name)
  p name
  TracePoint.allow_reentry { helper } if name == :work
}
work
set_trace_func nil
