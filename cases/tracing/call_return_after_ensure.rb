# return fires after the method's ensure clause, and only once.
# rules: tracing.call-events
# requires: set_trace_func
def work
  return puts("value")
ensure
  puts "ensure"
end
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :work
}
work
set_trace_func nil
