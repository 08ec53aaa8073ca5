# Errors that the language itself raises fire the event.
# rules: tracing.raise-event
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "raise" && file == __FILE__
}
begin
  Missing
rescue NameError => e
  p e.class
end
begin
  nil.missing
rescue NoMethodError => e
  p e.class
end
begin
  1 => String
rescue NoMatchingPatternError => e
  p e.class
end
set_trace_func nil
