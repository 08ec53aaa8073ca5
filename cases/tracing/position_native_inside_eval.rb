# A native call made by evaluated code reports that code's file and line.
# rules: tracing.position tracing.native-events
# requires: set_trace_func
set_trace_func proc { |event, file, line, name| p [event, file, line] if name == :upcase }
eval("\n'a'.upcase", nil, "virtual.rb", 20)
set_trace_func nil
