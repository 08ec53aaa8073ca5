# call reports the def line, and return the end line.
# rules: tracing.position
# requires: set_trace_func
def work
  puts "body"
  puts "more"
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if %w[call return].include?(event) && name == :work
}
work
set_trace_func nil
