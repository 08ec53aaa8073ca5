# Each call of a chain reports the line that holds its name.
# rules: tracing.native-call-line
# requires: set_trace_func
set_trace_func proc { |event, _file, line, name|
  next unless %w[c-call c-return].include?(event) && %i[upcase downcase].include?(name)
  puts "#{event} #{name} #{line}"
}
"a"
  .upcase
  .downcase
set_trace_func nil
