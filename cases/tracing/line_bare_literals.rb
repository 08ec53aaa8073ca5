# Literals whose value is unused fire no line event.
# rules: tracing.line-bare-literals
# requires: set_trace_func
def work
  1
  :a
  puts "work"
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :work
}
work
set_trace_func nil
