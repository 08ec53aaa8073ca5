# A literal that is the method's value fires a line event.
# rules: tracing.line-bare-literals
# requires: set_trace_func
def answer
  42
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :answer
}
answer
set_trace_func nil
