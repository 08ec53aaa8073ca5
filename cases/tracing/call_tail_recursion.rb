# A call in tail position keeps its caller's return event.
# rules: tracing.call-events
# requires: set_trace_func
def down(n)
  n == 0 ? :done : down(n - 1)
end
set_trace_func proc { |event, _file, _line, name, binding|
  puts "#{event} #{binding.local_variable_get(:n)}" if name == :down && %w[call return].include?(event)
}
down(2)
set_trace_func nil
