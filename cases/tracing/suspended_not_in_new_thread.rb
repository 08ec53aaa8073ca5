# A thread started by the tracer is traced.
# rules: tracing.suspended
# requires: set_trace_func Thread
def first; end
def second; end
set_trace_func proc { |event, _file, _line, name|
  next unless event == "call" && %i[first second].include?(name)
  puts name
  Thread.new { second }.join if name == :first
}
first
set_trace_func nil
