# A def is one statement, and its body fires nothing until it is called.
# rules: tracing.line-event
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
def work
  puts "never"
end
set_trace_func nil
