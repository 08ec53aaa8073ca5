# A begin with an empty body has no statement to fire for, whatever clauses follow.
# rules: tracing.line-conditions tracing.line-branches
# requires: set_trace_func
set_trace_func proc { |event, _file, line| puts "line #{line}" if event == "line" }
begin
rescue
  puts "never"
end
begin
ensure
end
set_trace_func nil
