# A return in ensure that replaces another return fires one event.
# rules: tracing.call-events
# requires: set_trace_func
def work
  return 1
ensure
  return 2
end
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :work
}
p work
set_trace_func nil
