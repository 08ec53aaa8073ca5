# A default value that raises means that the method never began.
# rules: tracing.call-after-arguments
# requires: set_trace_func
def work(value = raise("stop")); end
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :work
}
begin
  work
rescue RuntimeError => e
  p e.class
end
set_trace_func nil
