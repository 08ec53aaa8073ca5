# Arguments on continuation lines fire no events of their own.
# rules: tracing.line-once-per-line
# requires: set_trace_func
def take(*) = nil
def give = nil
a = 1
set_trace_func proc { |event, file, line, name|
  puts line if event == "line" && file == __FILE__ && name.nil?
}
take(a,
     give,
     a + 1)
set_trace_func nil
