# c-return reports the line of the call, not the last line of its block.
# rules: tracing.native-call-line
# requires: set_trace_func
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if %w[c-call c-return].include?(event) && name == :each
}
[1].each do |n|
  puts n
end
set_trace_func nil
