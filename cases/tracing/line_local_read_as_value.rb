# A method whose last statement only reads a variable reports that line.
# rules: tracing.line-event
# requires: set_trace_func
def same(value)
  value
end
def stored
  @stored
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && %i[same stored].include?(name)
}
same(1)
stored
set_trace_func nil
