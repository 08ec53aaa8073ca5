# An older tracer sees what a newer one wrote for the same event.
# rules: tracing.order tracing.binding-argument
# requires: Thread Thread#add_trace_func Thread#set_trace_func
def work(n); end
Thread.current.add_trace_func proc { |event, _file, _line, name, binding|
  p binding.local_variable_get(:n) if name == :work && event == "call"
}
Thread.current.add_trace_func proc { |event, _file, _line, name, binding|
  binding.local_variable_set(:n, :changed) if name == :work && event == "call"
}
work(:original)
Thread.current.set_trace_func nil
