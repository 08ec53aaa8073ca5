# The line reported for a case with patterns.
# rules: tracing.line-pattern-match
# requires: set_trace_func
def pick(value)
  case value
  in [first]
    puts first
  in Integer
    puts "integer"
  end
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :pick
}
pick(1)
pick([2])
set_trace_func nil
