# A comparison that only feeds a branch fires c-call.
# rules: tracing.native-operators
# requires: set_trace_func
n = 1
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %w[c-call c-return].include?(event) && %i[< >= ==].include?(name)
}
puts "less" if n < 2
puts "never" if n >= 2
puts "equal" if n == 1
set_trace_func nil
