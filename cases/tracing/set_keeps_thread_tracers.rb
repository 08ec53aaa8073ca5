# set_trace_func(nil) leaves a thread's tracers alone.
# rules: tracing.set-replaces
# requires: set_trace_func Thread Thread#add_trace_func Thread#set_trace_func
def work; end
Thread.current.add_trace_func proc { |event, _file, _line, name| puts event if name == :work }
set_trace_func nil
work
Thread.current.set_trace_func nil
