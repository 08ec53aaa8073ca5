# send fires no events of its own.
# rules: tracing.native-silent
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, name|
  next unless %w[c-call c-return].include?(event) && %i[send __send__ upcase].include?(name)
  puts "#{event} #{name}"
}
"a".send(:upcase)
"a".__send__(:upcase)
set_trace_func nil
