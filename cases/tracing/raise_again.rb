# Raising a rescued exception again fires again.
# rules: tracing.raise-event
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "raise" && file == __FILE__
}
begin
  begin
    raise "stop"
  rescue
    raise
  end
rescue
  puts "rescued"
end
set_trace_func nil
