# exit raises, so it fires the event.
# rules: tracing.raise-event
# requires: set_trace_func exit
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "raise" && file == __FILE__
}
begin
  exit
rescue SystemExit => e
  p e.class
end
set_trace_func nil
