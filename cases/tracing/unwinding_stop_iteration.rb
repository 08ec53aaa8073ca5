# StopIteration closes the frames between it and loop.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func
def step = raise(StopIteration)
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call raise return].include?(event) && name == :step
}
loop { step }
puts "after"
set_trace_func nil
