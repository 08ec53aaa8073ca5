# A call skipped by &. fires nothing.
# rules: tracing.call-events
# requires: set_trace_func
def work; end
public :work
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :work
}
nil&.work
puts "skipped"
self&.work
set_trace_func nil
