# Returning into the middle of a statement does not report it again.
# rules: tracing.line-once-per-line
# requires: set_trace_func
def one
  puts "one"
  [1]
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
sum = one + one
set_trace_func nil
p sum
