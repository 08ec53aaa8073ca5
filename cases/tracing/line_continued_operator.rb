# An expression that continues after an operator fires one event.
# rules: tracing.line-once-per-line
# requires: set_trace_func
a = 1
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
b = a +
    a +
    a
set_trace_func nil
p b
