# retry fires the protected statements again.
# rules: tracing.line-loops
# requires: set_trace_func
tries = 0
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
begin
  tries += 1
  raise "again" if tries == 1
rescue
  retry
end
set_trace_func nil
