# The line reported for a return that is the method's last statement.
# rules: tracing.exit-line
# requires: set_trace_func
def work
  value = 1
  return value
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "return" && name == :work
}
work
set_trace_func nil
