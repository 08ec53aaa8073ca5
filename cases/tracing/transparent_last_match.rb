# A match made by the tracer does not change $~ in the traced method.
# rules: tracing.transparent
# requires: set_trace_func Regexp
def work
  "outer" =~ /out/
  $~[0]
end
set_trace_func proc { "inner" =~ /inn/ }
result = work
set_trace_func nil
p result
