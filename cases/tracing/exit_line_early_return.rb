# An early return reports the line of the return statement.
# rules: tracing.exit-line
# requires: set_trace_func
def work(flag)
  return 1 if flag
  puts "late"
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "return" && name == :work
}
work(true)
work(false)
set_trace_func nil
