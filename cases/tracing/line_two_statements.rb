# Two statements on one line fire one event.
# rules: tracing.line-once-per-line
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
a = 1; b = 2
puts a; puts b
set_trace_func nil
