# In a chain each native call returns before the next begins.
# rules: tracing.native-events
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, name|
  next unless %w[c-call c-return].include?(event) && %i[upcase downcase].include?(name)
  puts "#{event} #{name}"
}
"a".upcase.downcase
set_trace_func nil
