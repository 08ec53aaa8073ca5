# A thread that runs only a native method has no file and no binding.
# rules: tracing.no-ruby-frame
# requires: set_trace_func Thread
set_trace_func proc { |event, file, _line, name, binding, owner|
  p [event, file, binding, owner] if name == :upcase
}
Thread.new("a", &:upcase).join
set_trace_func nil
