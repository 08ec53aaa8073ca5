# A trace opens with the c-return of set_trace_func and closes with its c-call.
# rules: tracing.own-edges
# requires: set_trace_func
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{name} #{line}" if name == :set_trace_func
}
puts "traced"
set_trace_func nil
