# An unwound frame reports the line at which it stood.
# rules: tracing.exit-line
# requires: set_trace_func
def inner
  raise "stop"
  puts "never"
end
def outer
  inner
  puts "never"
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{name} #{line}" if event == "return" && %i[inner outer].include?(name)
}
outer rescue nil
set_trace_func nil
