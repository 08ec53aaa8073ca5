# The line reported when there is no Ruby frame.
# rules: tracing.no-ruby-frame
# requires: set_trace_func Thread
set_trace_func proc { |event, _file, line, name| p [event, line] if name == :upcase }
Thread.new("a", &:upcase).join
set_trace_func nil
