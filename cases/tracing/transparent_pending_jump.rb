# A tracer's own throw and break do not disturb a throw in flight.
# rules: tracing.transparent
# requires: set_trace_func catch
def work = throw(:out, :outer_value)
set_trace_func proc {
  catch(:out) { throw :out, :inner_value }
  [1].each { break }
}
result = catch(:out) { work }
set_trace_func nil
p result
