# The tracer's value is ignored, and results pass through unchanged.
# rules: tracing.transparent
# requires: set_trace_func
def work = [1, 2].map { |n| n * 2 }
set_trace_func proc { false }
result = work
value = class Box; :body; end
set_trace_func nil
p result, value
