# Without an exception the else clause fires and the rescue clause does not.
# rules: tracing.line-branches
# requires: set_trace_func
def work
  puts "body"
rescue
  puts "rescue"
else
  puts "else"
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :work
}
work
set_trace_func nil
