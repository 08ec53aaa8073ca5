# A native iterator fires one pair around all the turns of its block.
# rules: tracing.native-events
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if %w[c-call c-return].include?(event) && %i[each upcase].include?(name)
}
%w[a b].each { |text| puts text.upcase }
set_trace_func nil
