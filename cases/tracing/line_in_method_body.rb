# A caller's line is reported once, and the callee's lines follow it.
# rules: tracing.line-event
# requires: set_trace_func
def work
  a = 1
  a + 1
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
work
work
set_trace_func nil
