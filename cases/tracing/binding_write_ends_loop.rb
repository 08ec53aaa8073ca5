# A write through the binding steers a running loop.
# rules: tracing.binding-argument
# requires: set_trace_func
def spin
  turns = 0
  running = true
  while running
    turns += 1
  end
  turns
end
set_trace_func proc { |event, _file, _line, name, binding|
  next unless name == :spin && event == "line"
  binding.local_variable_set(:running, false) if binding.local_variable_get(:turns) == 3
}
p spin
set_trace_func nil
