# Thread#add_trace_func returns the Proc.
# rules: tracing.add-trace-func
# requires: Thread Thread#add_trace_func Thread#set_trace_func
tracer = proc {}
p Thread.current.add_trace_func(tracer).equal?(tracer)
Thread.current.set_trace_func nil
