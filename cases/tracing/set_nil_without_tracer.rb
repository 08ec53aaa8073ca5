# Removing a tracer when there is none is harmless.
# rules: tracing.set-trace-func
# requires: set_trace_func
p set_trace_func(nil)
p set_trace_func(nil)
