# Whatever add_trace_func(nil) answers, it removes no tracer.
# rules: tracing.add-nil
# requires: Thread Thread#add_trace_func Thread#set_trace_func
def work; end
Thread.current.add_trace_func proc { |event, _file, _line, name| puts event if name == :work }
Thread.current.add_trace_func(nil) rescue nil
work
Thread.current.set_trace_func nil
