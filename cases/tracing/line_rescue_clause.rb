# The statements of the matching rescue clause fire, and the rescue lines do not.
# rules: tracing.line-branches
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
begin
  raise IndexError
  puts "never"
rescue TypeError
  puts "wrong"
rescue IndexError
  puts "right"
end
set_trace_func nil
