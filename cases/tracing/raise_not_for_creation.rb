# Making an exception fires nothing until it is raised.
# rules: tracing.raise-only-exceptions
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "raise" && file == __FILE__
}
error = IndexError.new("stop")
puts "made"
raise error rescue nil
set_trace_func nil
