# A nil that ends a method after a real statement.
# rules: tracing.line-bare-literals
# requires: set_trace_func
def work
  puts "work"
  nil
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :work
}
work
set_trace_func nil
