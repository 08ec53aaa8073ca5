# A native method called by another reports the nearest Ruby line.
# rules: tracing.native-events
# requires: set_trace_func
set_trace_func proc { |event, _file, line, name|
  next unless %w[c-call c-return].include?(event) && %i[map upcase].include?(name)
  puts "#{event} #{name} #{line}"
}
%w[a b].map(&:upcase)
set_trace_func nil
