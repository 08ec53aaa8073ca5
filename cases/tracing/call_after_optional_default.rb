# Default values of optional parameters are computed before the call event.
# rules: tracing.call-after-arguments
# requires: set_trace_func
def work(a = puts("default a"), b = puts("default b")); end
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :work
}
work
work(1)
work(1, 2)
set_trace_func nil
