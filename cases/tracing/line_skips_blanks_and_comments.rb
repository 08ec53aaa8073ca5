# Blank lines and comments fire nothing.
# rules: tracing.line-event
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
a = 1

# nothing runs here
=begin
nor here
=end
a += 1
set_trace_func nil
