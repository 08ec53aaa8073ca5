# A statement with a modifier fires once, whether or not it runs.
# rules: tracing.line-branches tracing.line-once-per-line
# requires: set_trace_func
def maybe(flag)
  puts "ran" if flag
  puts "done"
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :maybe
}
maybe(true)
maybe(false)
set_trace_func nil
