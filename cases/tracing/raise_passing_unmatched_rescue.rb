# Passing a rescue clause that does not match fires nothing more.
# rules: tracing.raise-event
# requires: set_trace_func
def work
  raise IndexError
rescue TypeError
  puts "wrong"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "raise" && file == __FILE__
}
begin
  work
rescue IndexError => e
  p e.class
end
set_trace_func nil
