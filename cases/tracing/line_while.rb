# A while test fires once, and the body fires on each turn.
# rules: tracing.line-loops
# requires: set_trace_func
n = 0
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
while n < 2
  puts n
  n += 1
end
set_trace_func nil
