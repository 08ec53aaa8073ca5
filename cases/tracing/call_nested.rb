# Nested calls fire nested pairs.
# rules: tracing.call-events
# requires: set_trace_func
def inner; end
def outer
  inner
  inner
end
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %w[call return].include?(event) && %i[outer inner].include?(name)
}
outer
set_trace_func nil
