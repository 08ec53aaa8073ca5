# add_trace_func(nil).
# rules: tracing.add-nil
# requires: Thread Thread#add_trace_func
begin
  p Thread.current.add_trace_func(nil)
rescue TypeError => e
  p e.class
end
