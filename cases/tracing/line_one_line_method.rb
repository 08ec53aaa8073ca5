# A method written on one line reports that line on each call.
# rules: tracing.line-once-per-line
# requires: set_trace_func
def work; puts "a"; puts "b"; end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :work
}
work
work
set_trace_func nil
