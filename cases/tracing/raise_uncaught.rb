# An exception that ends the program still fires raise and return.
# rules: tracing.raise-event tracing.exit-on-unwinding
# requires: set_trace_func
def work = raise("stop")
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call raise return].include?(event) && name == :work
}
work
