# The caller's argument expressions run before the call event.
# rules: tracing.call-after-arguments
# requires: set_trace_func
def argument; end
def work(value); end
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %w[call return].include?(event) && %i[work argument].include?(name)
}
work(argument)
set_trace_func nil
