# After next the body starts again, and after break the following statement fires.
# rules: tracing.line-loops
# requires: set_trace_func
n = 0
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
while n < 9
  n += 1
  next if n == 1
  break if n == 2
  puts "never"
end
set_trace_func nil
