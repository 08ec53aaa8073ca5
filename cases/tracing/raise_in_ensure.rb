# An exception that replaces another in ensure fires its own event.
# rules: tracing.raise-event
# requires: set_trace_func
def work
  raise IndexError
ensure
  raise TypeError
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "raise" && file == __FILE__
}
begin
  work
rescue TypeError => e
  p e.class
end
set_trace_func nil
