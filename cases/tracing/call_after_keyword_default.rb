# Default values of keywords are computed before the call event.
# rules: tracing.call-after-arguments
# requires: set_trace_func
def work(key: puts("default")); end
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :work
}
work
work(key: 1)
set_trace_func nil
