# A case over literals, which may jump through a table, fires the same events.
# rules: tracing.line-conditions
# requires: set_trace_func
def pick(value)
  case value
  when 1
    puts "one"
  when :two
    puts "two"
  end
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :pick
}
pick(:two)
pick(3)
set_trace_func nil
