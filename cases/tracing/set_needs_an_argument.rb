# A block does not stand in for the argument.
# rules: tracing.set-trace-func
# requires: set_trace_func
begin
  set_trace_func { puts "never" }
rescue ArgumentError => e
  p e.class
end
