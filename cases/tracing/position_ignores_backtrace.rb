# raise reports the running line, even when it is given a backtrace.
# rules: tracing.position tracing.raise-event
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "raise" && file == __FILE__
}
begin
  raise IndexError, "stop", ["elsewhere.rb:99"]
rescue IndexError => e
  p e.backtrace
end
set_trace_func nil
