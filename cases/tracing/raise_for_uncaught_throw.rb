# A throw with no catch becomes an exception and fires the event.
# rules: tracing.raise-only-exceptions
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "raise" && file == __FILE__
}
begin
  throw :nowhere
rescue UncaughtThrowError => e
  p e.class
end
set_trace_func nil
