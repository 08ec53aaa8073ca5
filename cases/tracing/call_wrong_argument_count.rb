# A wrong number of arguments fires raise, and neither call nor return.
# rules: tracing.call-after-arguments
# requires: set_trace_func
def work(value); end
set_trace_func proc { |event, _file, _line, name|
  puts event if event == "raise" || (name == :work && %w[call return].include?(event))
}
begin
  work
rescue ArgumentError => e
  p e.class
end
set_trace_func nil
