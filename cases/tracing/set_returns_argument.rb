# set_trace_func returns the Proc that it was given, and nil for nil.
# rules: tracing.set-trace-func
# requires: set_trace_func
tracer = proc {}
p set_trace_func(tracer).equal?(tracer)
p set_trace_func(nil)
