# A missing keyword is found before the call event.
# rules: tracing.call-after-arguments
# requires: set_trace_func
def work(key:); end
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :work
}
begin
  work
rescue ArgumentError => e
  p e.class
end
work(key: 1)
set_trace_func nil
