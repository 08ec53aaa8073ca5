# The right side of && or || on a later line fires nothing.
# rules: tracing.line-conditions
# requires: set_trace_func
yes = true
no = false
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
a = yes &&
    puts("and")
b = no ||
    puts("or")
set_trace_func nil
