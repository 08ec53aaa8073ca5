# Statements after a return fire nothing.
# rules: tracing.line-branches
# requires: set_trace_func
def work(flag)
  if flag
    return puts("early")
  end
  puts "late"
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :work
}
work(true)
set_trace_func nil
