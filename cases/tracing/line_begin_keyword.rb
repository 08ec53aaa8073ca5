# The begin keyword fires nothing of its own.
# rules: tracing.line-conditions
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
begin
  puts "inside"
ensure
  puts "ensure"
end
set_trace_func nil
