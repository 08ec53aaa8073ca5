# A body of one statement fires on each turn, although the line number does not change.
# rules: tracing.line-loops
# requires: set_trace_func
n = 0
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
while n < 3
  n += 1
end
set_trace_func nil
