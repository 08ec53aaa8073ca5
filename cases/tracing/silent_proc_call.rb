# Proc#call fires no events of its own.
# rules: tracing.native-silent
# requires: set_trace_func
job = proc { "a".upcase }
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %w[c-call c-return].include?(event) && %i[call upcase].include?(name)
}
job.call
set_trace_func nil
