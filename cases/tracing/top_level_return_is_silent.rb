# The main file is not a method, so a return from it fires no return event.
# rules: tracing.call-events
# requires: set_trace_func
set_trace_func proc { |event| puts event if %w[call return].include?(event) }
puts "returning"
return
