# An array or hash spread over lines fires one event.
# rules: tracing.line-once-per-line
# requires: set_trace_func
a = 1
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
list = [
  a,
  { key: a,
    other: a + 1 }
]
set_trace_func nil
p list.size
