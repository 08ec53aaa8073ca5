# Thread#set_trace_func returns its Proc, and nil for nil.
# rules: tracing.thread-set-trace-func
# requires: Thread Thread#set_trace_func
tracer = proc {}
p Thread.current.set_trace_func(tracer).equal?(tracer)
p Thread.current.set_trace_func(nil)
