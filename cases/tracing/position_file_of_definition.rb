# call reports the file that defines the method, not the caller's.
# rules: tracing.position
# requires: set_trace_func
eval("def work\nend", nil, "elsewhere.rb", 40)
set_trace_func proc { |event, file, line, name| p [event, file, line] if name == :work }
work
set_trace_func nil
