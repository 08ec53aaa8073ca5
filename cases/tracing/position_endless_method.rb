# A method with no end keyword returns on the last line of its expression.
# rules: tracing.position
# requires: set_trace_func
def work =
  puts("body")
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if %w[call return].include?(event) && name == :work
}
work
set_trace_func nil
