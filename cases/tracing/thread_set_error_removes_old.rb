# A refused argument raises after the thread's tracers are gone.
# rules: tracing.thread-set-trace-func
# requires: Thread Thread#add_trace_func Thread#set_trace_func
def work; end
Thread.current.add_trace_func proc { |event, _file, _line, name| puts event if name == :work }
work
begin
  Thread.current.set_trace_func :tracer
rescue TypeError => e
  p e.class
end
work
