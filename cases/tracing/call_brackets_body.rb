# call and return bracket the body of a Ruby method.
# rules: tracing.call-events
# requires: set_trace_func
def work = puts("body")
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %w[call return].include?(event) && name == :work
}
work
set_trace_func nil
