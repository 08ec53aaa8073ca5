# One tracer's work is hidden from the other tracers too.
# rules: tracing.suspended
# requires: Thread Thread#add_trace_func Thread#set_trace_func
def helper; end
def work; end
Thread.current.add_trace_func proc { |event, _file, _line, name|
  puts name if event == "call" && %i[work helper].include?(name)
}
Thread.current.add_trace_func proc { |event, _file, _line, name| helper if name == :work }
work
Thread.current.set_trace_func nil
