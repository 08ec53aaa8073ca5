# A skipped body fires nothing, and the next event is the statement after it.
# rules: tracing.line-branches
# requires: set_trace_func
flag = true
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
unless flag
  puts "never"
end
puts "after"
set_trace_func nil
