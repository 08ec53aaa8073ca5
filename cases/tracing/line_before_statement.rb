# A line event comes before the statement's own effects.
# rules: tracing.line-event
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
puts "first"
puts "second"
set_trace_func nil
