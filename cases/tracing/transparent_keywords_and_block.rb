# Keywords and the block reach a method although the tracer makes such calls itself.
# rules: tracing.transparent
# requires: set_trace_func
def work(value, key: :none) = [value, key, yield]
set_trace_func proc { work(:inner, key: :inner) { :inner } }
result = work(1, key: 2) { 3 }
set_trace_func nil
p result
